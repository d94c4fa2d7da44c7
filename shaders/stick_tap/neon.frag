#version 150
// Colours the picture that ring.frag drew.

#pragma include "neon.glsl"

uniform sampler2D p3d_Texture0;

in vec2 uv;

out vec4 pixel;

void main() {
    vec4 light = texture(p3d_Texture0, uv);
    pixel = vec4(neon_color(uv) * light.g + light.r, light.a);
}
