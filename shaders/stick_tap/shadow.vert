#version 150
// The figure's own capsules, pressed onto the floor along the light. The higher one is, the wider
// and fainter its shadow, and each fades out towards its edge.

#pragma include "limb.glsl"

uniform mat4 p3d_ModelMatrix;
uniform mat4 p3d_ViewProjectionMatrix;

out vec4 light;

const vec3 TO_LIGHT = vec3(-0.33, -0.27, 0.905);

void main() {
    vec3 normal;
    vec4 centre = limb(normal);
    vec3 place = (p3d_ModelMatrix * vec4(centre.xyz, 1.0)).xyz;
    normal = mat3(p3d_ModelMatrix) * normal;
    float blur = 0.1 + 0.085 * place.z;
    place += normal * (centre.w + blur);
    gl_Position = p3d_ViewProjectionMatrix * vec4(place - TO_LIGHT * place.z / TO_LIGHT.z, 1.0);
    float depth = max(dot(normalize(normal), TO_LIGHT), 0.0);
    light = vec4(0.0, 0.0, 0.0, depth * depth * depth * min(0.78, 1.25 * centre.w / (centre.w + blur)));
}
