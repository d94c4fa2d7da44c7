// What the vertex shaders of all voxel models have in common.
#pragma include "sky.glsl"

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelViewMatrix;
in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec2 p3d_MultiTexCoord0;

out vec2 uv;
out vec4 view_place;
out vec4 light_and_fog;
flat out vec4 flash;

const vec3 TO_CAMERA = vec3(0.0, -1.0, 1.0);

vec2 turned(vec2 v, float angle) {
    return vec2(v.x * cos(angle) - v.y * sin(angle), v.x * sin(angle) + v.y * cos(angle));
}

// For a model that turns, and so cannot have the sun painted on.
vec3 sun_on(vec3 normal) {
    float sun = clamp(dot(normal, vec3(-0.66, -0.36, 0.66)) * 0.95 + 0.37, 0.0, 1.0);
    return mix(vec3(0.45, 0.5, 0.72), vec3(1.0), sun);
}

void emit(vec3 place, vec3 light, vec4 overlay) {
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(place, 1.0);
    view_place = p3d_ModelViewMatrix * vec4(place, 1.0);
    uv = p3d_MultiTexCoord0;
    light_and_fog = vec4(light, fog_at(place));
    flash = overlay;
}
