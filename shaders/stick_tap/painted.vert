#version 150

#pragma include "surface.glsl"

in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 p3d_Color;

void main() {
    shade(p3d_Vertex, p3d_Normal, p3d_Color, 0.1);
}
