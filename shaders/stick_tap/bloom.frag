#version 150
// The ring's brightest light, blurred and added over whatever is near it.

#pragma include "neon.glsl"
#pragma include "spiral.glsl"

uniform sampler2D picture;
uniform vec2 reach;  // Of the blur, in shares of the picture.

in vec2 uv;

out vec4 pixel;

const int TAPS = 48;

void main() {
    float light = 0.0;
    for (int n = 0; n < TAPS; n++) {
        vec2 offset = spiral(n, TAPS);
        offset *= length(offset);  // More of the light stays near its source.
        float bright = smoothstep(0.5, 0.9, texture(picture, uv + offset * reach).a);
        light += bright * (1.0 - length(offset));
    }
    pixel = vec4((neon_color(uv) + 0.15) * light / float(TAPS) * 0.75, 0.0);
}
