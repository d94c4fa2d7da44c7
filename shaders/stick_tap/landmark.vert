#version 150

#pragma include "light.glsl"
#pragma include "look.glsl"

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat3 p3d_NormalMatrix;

in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 p3d_Color;  // a: 1 is lit, nearly 1 shines by itself, and less is a glow.

out vec4 color;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    vec3 normal = normalize(p3d_NormalMatrix * p3d_Normal);
    vec3 lit = p3d_Color.rgb * lighting(normal, mix(vec3(0.2), ACCENT.rgb, 0.3));
    lit += ACCENT.rgb * 0.3 * smoothstep(0.4, 1.0, normal.x);
    if (p3d_Color.a > 0.99) {
        color = vec4(lit, 1.0);
    } else if (p3d_Color.a > 0.95) {
        color = vec4(p3d_Color.rgb * (0.8 + 0.25 * normal.z), 1.0);
    } else {
        color = vec4(p3d_Color.rgb, 0.4) * p3d_Color.a;
    }
}
