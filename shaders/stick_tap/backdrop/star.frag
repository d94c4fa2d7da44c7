#version 150

in vec2 offset;
in vec3 color;

out vec4 pixel;

void main() {
    float haze = max(1.0 - length(offset), 0.0);
    pixel = vec4(color * (smoothstep(0.58, 0.9, haze) * 1.4 + haze * haze * 0.6), 0.0);
}
