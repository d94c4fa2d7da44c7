#version 150

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 to_sun;  // From the floor to the sun's picture of the figure.

in vec4 p3d_Vertex;

out vec4 seen;
out vec2 place;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    seen = to_sun * p3d_Vertex;
    place = p3d_Vertex.xy;
}
