#version 150
// Bends a capsule along a curve from `start` to `end`, whose w is the radius there.

#pragma include "surface.glsl"

in vec3 p3d_Normal;
in vec2 p3d_MultiTexCoord0;  // x: how far along the limb.
in vec4 start;
in vec3 bend;
in vec4 end;

void main() {
    float along = p3d_MultiTexCoord0.x;
    vec3 first = mix(start.xyz, bend, along);
    vec3 second = mix(bend, end.xyz, along);
    vec3 ahead = normalize(second - first);
    vec3 side = normalize(cross(vec3(0.1, 1.0, 0.1), ahead));
    vec3 normal = mat3(side, cross(ahead, side), ahead) * p3d_Normal;
    vec3 place = mix(first, second, along) + normal * mix(start.w, end.w, along);
    shade_skin(vec4(place, 1.0), normal);
}
