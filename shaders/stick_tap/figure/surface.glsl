// What is smooth is lit once a vertex. surface.frag adds the highlight, the rim and the edge.

#pragma include "../light.glsl"

uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;
uniform mat4 p3d_ModelMatrix;
uniform mat3 p3d_NormalMatrix;
uniform vec4 skin[3];  // Head and its gloss, feet and their radiance, glow and its flash.

out vec4 lit;  // a: gloss.
out vec3 view_normal;
out vec2 inside;  // How squarely it faces the eye, and how far it is from its outline.

const float TURNED_AWAY = 0.3;

// `from_edge` is under 1 only on flat shapes, which say themselves where they end.
void shade(vec4 vertex, vec3 normal, vec4 paint, float radiance, float from_edge) {
    vec4 seen = p3d_ModelViewMatrix * vertex;
    gl_Position = p3d_ProjectionMatrix * seen;
    view_normal = normalize(p3d_NormalMatrix * normal);
    float facing = dot(view_normal, -normalize(seen.xyz));
    inside = vec2(facing, from_edge < 1.0 ? from_edge : facing - TURNED_AWAY);
    vec3 bounce = mix(vec3(0.36, 0.34, 0.52), skin[2].rgb, 0.2);
    vec3 color = paint.rgb * (lighting(view_normal, bounce) + radiance);
    lit = vec4(mix(color, p3d_Fog.color.rgb, fog_share(-seen.z) * 0.25), paint.a);
}

void shade_skin(vec4 vertex, vec3 normal) {
    float height = smoothstep(0.1, 2.5, (p3d_ModelMatrix * vertex).z);
    vec4 paint = vec4(mix(skin[1].rgb, skin[0].rgb, height), skin[0].a);
    shade(vertex, normal, paint, skin[1].a + skin[2].a, 1.0);
}
