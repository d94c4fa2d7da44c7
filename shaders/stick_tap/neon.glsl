uniform vec4 neon[3];  // One colour, the other, then the direction between them and their brightness.

// Two colours chase each other round the ring. `at` runs from 0 to 1 across it.
vec3 neon_color(vec2 at) {
    float side = clamp(dot(at - 0.5, neon[2].xy) + 0.5, 0.0, 1.0);
    return mix(neon[0].rgb, neon[1].rgb, side) * neon[2].z;
}
