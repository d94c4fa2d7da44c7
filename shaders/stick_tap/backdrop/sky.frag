#version 150

#pragma include "../dither.glsl"
#pragma include "../look.glsl"

in vec3 color;
in vec2 at;

out vec4 pixel;

void main() {
    // The sun sets behind the figure. It is dim, so that the figure stands out from it.
    float outside = length(at - vec2(0.0, 0.03)) - HORIZON.a;
    float sun = clamp(-outside * 700.0, 0.0, 1.0) * clamp(0.2 + at.y * 1.6, 0.0, 1.0);
    pixel = vec4(color + ACCENT.rgb * sun + dither(), 1.0);
}
