#version 150
// A neon tube: nearly white along its middle, and melting into its halo with no hard edge.

in vec3 color;
in float facing;

out vec4 pixel;

void main() {
    float core = smoothstep(0.8, 1.05, facing);
    pixel = vec4(mix(color, vec3(1.0), core * 0.62), 1.0) * smoothstep(0.25, 0.7, facing);
}
