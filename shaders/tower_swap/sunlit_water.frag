#version 150
#pragma include "water.glsl"
#pragma include "shadow.glsl"

uniform vec4 lamps[7];  // x, y, z, size
in vec2 sea_place;

void main() {
    // Small waves, whose slopes catch the light.
    vec2 at = sea_place;
    float slope = sin(at.y * 1.9 + 2.0 * sin(at.x * 0.43 + CLOCK * 1.3) + CLOCK * 2.2)
        * sin(at.x * 0.61 + 1.7 * sin(at.y * 0.57 - CLOCK) - CLOCK * 0.9);
    float path = exp(-pow((at.x + 96.0 - 0.25 * at.y) / 34.0, 2.0));  // The sun is in the west.
    float glint = smoothstep(0.97 - 0.4 * path, 1.0, slope * (0.85 + 0.15 * wave.x));
    vec3 sun = mix(vec3(1.0, 0.98, 0.88), vec3(1.0, 0.66, 0.32), DUSK), shade = sunlight();
    vec3 light = sun * (0.5 * glint + (0.05 + 0.08 * DUSK) * path) * step(0.9, shade.r);
    for (int lamp = 0; lamp < 7; lamp++) {
        vec2 off = at - lamps[lamp].xy + vec2(sin(at.y * 1.3 + CLOCK * 2.0), lamps[lamp].z + 4.0);
        off /= lamps[lamp].w * vec2(0.55, 1.1);
        light += vec3(1.0, 0.72, 0.3) * DUSK * exp(-dot(off, off)) * (0.4 + 0.4 * slope);
    }
    colour = vec4(fogged(water() * shade + light, light_and_fog.a), 1.0);
}
