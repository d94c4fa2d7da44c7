#version 150
// Light on the floor, as bright as each vertex's alpha.

#pragma include "ring.glsl"

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform float strength;

in vec4 p3d_Vertex;
in vec4 p3d_Color;

out vec4 light;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    light = vec4(ring_color(p3d_Vertex.xy), 0.5) * p3d_Color.a * strength;
}
