#version 150
// Colours the picture that ring.frag drew: two colours chase each other round the ring.

uniform sampler2D p3d_Texture0;
uniform vec4 neon[3];  // One colour, the other, then the direction between them and their brightness.

in vec2 uv;

out vec4 pixel;

void main() {
    vec4 light = texture(p3d_Texture0, uv);
    float side = clamp(dot(uv - 0.5, neon[2].xy) + 0.5, 0.0, 1.0);
    pixel = vec4(mix(neon[0].rgb, neon[1].rgb, side) * light.g * neon[2].z + light.r, light.a);
}
