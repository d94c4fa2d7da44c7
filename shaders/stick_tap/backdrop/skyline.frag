#version 150
// The farther a ridge, the more of the horizon's haze lies over it. All sink into the night below.

#pragma include "../dither.glsl"
#pragma include "../look.glsl"

in vec3 ridge;  // How far below the crest, the height, and the nearness.

out vec4 pixel;

void main() {
    float pixels_down = ridge.x / length(vec2(dFdx(ridge.x), dFdy(ridge.x)));
    vec3 color = mix(LAND.rgb * 0.7 + HORIZON.rgb * 0.42, LAND.rgb * 0.8, ridge.z);
    color += ACCENT.rgb * (0.16 / (1.0 + pixels_down * 0.5) + 0.05 * exp(-ridge.x * 70.0));
    color = mix(color, NIGHT.rgb, smoothstep(0.02, -0.34, ridge.y) * 0.9);
    pixel = vec4(color + dither(), 1.0) * min(pixels_down, 1.0);
}
