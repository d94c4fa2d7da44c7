// What is smooth is lit once a vertex. surface.frag adds only the highlight and the rim.

#pragma include "light.glsl"

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelMatrix;
uniform mat3 p3d_NormalMatrix;
uniform mat4 skin;  // Head and its gloss, feet and their radiance, glow and its flash, ring.

out vec4 lit;  // a: gloss.
out vec3 view_normal;

void shade(vec4 vertex, vec3 normal, vec4 paint, float radiance) {
    gl_Position = p3d_ModelViewProjectionMatrix * vertex;
    view_normal = normalize(p3d_NormalMatrix * normal);
    vec3 bounce = mix(vec3(0.42, 0.38, 0.52), skin[3].rgb, 0.3);
    vec3 color = paint.rgb * (lighting(view_normal, bounce) + radiance);
    lit = vec4(mix(color, p3d_Fog.color.rgb, fog_share(gl_Position.w) * 0.25), paint.a);
}

void shade_skin(vec4 vertex, vec3 normal) {
    float height = smoothstep(0.1, 2.5, (p3d_ModelMatrix * vertex).z);
    vec4 paint = vec4(mix(skin[1].rgb, skin[0].rgb, height), skin[0].a);
    shade(vertex, normal, paint, skin[1].a + skin[2].a);
}
