#version 150

uniform mat4 skin;

in vec4 lit;
in vec3 view_normal;

out vec4 pixel;

// Halfway between the light and the eye, both of which stay where they are.
const vec3 HALFWAY = vec3(-0.32, 0.47, 0.823);

void main() {
    vec3 normal = normalize(view_normal);
    float highlight = smoothstep(0.94, 1.0, dot(normal, HALFWAY));
    float edge = 1.0 - normal.z;
    float rim = edge * edge * (0.62 + 0.4 * normal.x);
    pixel = vec4(mix(lit.rgb, skin[2].rgb + 0.2, min(rim, 1.0)) + highlight * highlight * lit.a * 0.5, 1.0);
}
