#version 150
// A neon tube and its halo, still without colour. r: white light. g: light for neon.frag to colour.

in vec3 to_eye;
in vec3 normal;
in vec2 part;

out vec4 pixel;

void main() {
    float facing = dot(normalize(normal), normalize(to_eye));
    float cover = clamp((facing - 0.1) / (fwidth(facing) * 1.6 + 0.0001), 0.0, 1.0);
    float core = smoothstep(0.35, 1.0, facing) * smoothstep(-0.5, 0.6, normal.y) * 0.66;
    vec4 tube = vec4(core, 1.0 - core * 0.8, 0.0, 1.0) * cover;
    pixel = mix(vec4(0.0, 1.0, 0.0, 0.5) * part.y, tube, part.x);
}
