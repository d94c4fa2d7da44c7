#version 150
// Multisampling is too slow without a GPU. Instead a round thing is cut off just before it turns
// away from the eye, and fades over the last pixel: its outline is then neither jagged nor faceted.

uniform vec4 skin[3];

in vec4 lit;
in vec3 view_normal;
in vec2 inside;

out vec4 pixel;

// Halfway between the light and the eye, both of which stay where they are.
const vec3 HALFWAY = vec3(-0.32, 0.47, 0.823);

void main() {
    float cover = min(inside.y / (fwidth(inside.y) + 0.0001), 1.0);
    if (cover <= 0.0) {
        discard;
    }
    float highlight = max(dot(normalize(view_normal), HALFWAY) * 14.0 - 13.0, 0.0);
    float edge = 1.0 - max(inside.x, 0.2);
    float rim = edge * edge * (0.95 + 0.6 * view_normal.x) * min(lit.a * 3.0, 1.0);
    vec3 color = mix(lit.rgb, skin[2].rgb + 0.25, rim) + highlight * highlight * lit.a * 0.5;
    pixel = vec4(min(color, 1.0), 1.0) * cover;
}
