#version 150
// The floor is dark where the figure hides the sun, and more softly the farther from its feet.

#pragma include "../spiral.glsl"

uniform sampler2D p3d_Texture0;  // The figure as the sun sees it.

in vec4 seen;
in vec2 place;

out vec4 pixel;

const int TAPS = 24;

void main() {
    vec2 uv = seen.xy / seen.w * 0.5 + 0.5;
    float blur = 0.012 + 0.014 * length(place), hidden = 0.0;
    for (int n = 0; n < TAPS; n++) {
        hidden += texture(p3d_Texture0, uv + blur * spiral(n, TAPS)).a;
    }
    pixel = vec4(0.0, 0.0, 0.02, 0.72) * hidden / float(TAPS) * smoothstep(3.3, 0.8, length(place));
}
