#version 150

#pragma include "surface.glsl"

in vec4 p3d_Vertex;
in vec3 p3d_Normal;

void main() {
    shade_skin(p3d_Vertex, p3d_Normal);
}
