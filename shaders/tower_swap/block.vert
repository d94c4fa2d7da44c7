#version 150
#pragma include "depth.glsl"

uniform mat4 p3d_ModelViewProjectionMatrix;
in vec4 p3d_Vertex;
in vec4 p3d_Color;
in vec3 place;
in vec2 size;  // across, and in the other two directions
in vec3 tint;
in float nearer;
flat out vec3 shade;

void main() {
    vec3 corner = place + p3d_Vertex.xyz * size.xyy;
    gl_Position = pulled(p3d_ModelViewProjectionMatrix * vec4(corner, 1.0), nearer);
    shade = tint * p3d_Color.rgb;
}
