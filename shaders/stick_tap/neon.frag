#version 150
// Colours the picture that ring.frag drew.

#pragma include "neon.glsl"

uniform sampler2D picture;

in vec2 uv;

out vec4 pixel;

void main() {
    vec4 light = texture(picture, uv);
    pixel = vec4(neon_color(uv) * light.g + light.r, light.a);
}
