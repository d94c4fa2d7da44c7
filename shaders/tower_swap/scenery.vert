#version 150
#pragma include "solid.glsl"

uniform vec4 overlay;

void main() {
    emit(p3d_Vertex.xyz, light_at(p3d_Vertex.xyz), overlay);
}
