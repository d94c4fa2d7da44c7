#version 150

uniform mat4 p3d_ModelViewProjectionMatrix;
in vec4 p3d_Vertex;
in vec4 p3d_Color;
in vec3 place;
in vec2 size;  // across, and in the other two directions
in vec3 tint;
flat out vec3 shade;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(place + p3d_Vertex.xyz * size.xyy, 1.0);
    shade = tint * p3d_Color.rgb;
}
