#version 150

#pragma include "surface.glsl"

uniform float gloss;

in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 p3d_Color;  // a: falls to 0 at the outline of a flat shape.

void main() {
    shade(p3d_Vertex, p3d_Normal, vec4(p3d_Color.rgb, gloss), 0.12, p3d_Color.a);
}
