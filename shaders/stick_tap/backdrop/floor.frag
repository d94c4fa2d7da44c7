#version 150
// Seldom drawn, so it can afford a pool of light, the world's engraving and a smooth rim.

#pragma include "../dither.glsl"
#pragma include "../look.glsl"

in vec2 place;
in vec3 light;
in float fog;

out vec4 pixel;

float from_whole(float x) {
    return abs(fract(x + 0.5) - 0.5);
}

// The floor is engraved where either of these is a whole number.
vec2 engraving(float reach, float turns) {
    float angle = turns * 6.2832;
    vec2 bent = place * 3.5 + 0.3 * sin(place.yx * 9.0) + 0.1 * sin(place.yx * 23.0);
    switch (WORLD) {
        case 1: return vec2(reach * 6.0 + 0.3 * sin(angle * 5.0), 0.5);
        case 2: return vec2(bent.x + bent.y, bent.x - bent.y) * 0.7;
        case 3: return place * 6.0;
        case 4: return reach * 4.0 + vec2(turns, -turns) * 16.0;
        case 5: return vec2(turns * 6.0, reach * 6.0 - 3.0 * from_whole(turns * 6.0));
        case 6: return vec2(reach * 4.0 + 0.3 + 0.16 * clamp(sin(angle * 24.0) * 3.0, -1.0, 1.0), 0.5);
        case 7: return vec2(reach * 3.6 - 0.8 * abs(sin(angle * 5.0)), 0.5);
        case 8: return vec2(turns * 24.0, reach * 3.4);
    }
    return vec2(max(reach - 0.55, 0.07) / 0.15, 0.5);
}

void main() {
    float reach = length(place);
    float pixel_size = length(vec2(dFdx(reach), dFdy(reach)));
    vec3 color = light * FLOOR.rgb * mix(0.42, 1.5, exp(-reach * reach * 4.2));

    vec2 lines = engraving(reach, atan(place.x, place.y) / 6.2832);
    vec2 away = vec2(from_whole(lines.x), from_whole(lines.y));
    vec2 pixels = away / (min(fwidth(lines), fwidth(away) * 2.0 + 0.02) + 0.0001);
    float strength = WORLD == 0 ? 0.08 : 0.24 * smoothstep(0.15, 0.6, reach);
    color += ACCENT.rgb * strength * (1.0 - smoothstep(0.0, 1.3, min(pixels.x, pixels.y)));
    color += ACCENT.rgb * 0.34 * smoothstep(-2.6, -0.6, (reach - 1.0) / pixel_size);
    color += ACCENT.rgb * 0.1 * smoothstep(0.9, 1.0, reach);

    color = mix(color, NIGHT.rgb * 2.0, fog) + dither();
    pixel = vec4(color, 1.0) * smoothstep(-0.7, 0.7, (1.0 - reach) / pixel_size);
}
