#version 150

#pragma include "limb.glsl"
#pragma include "surface.glsl"

void main() {
    vec3 normal;
    vec4 centre = limb(normal);
    shade_skin(vec4(centre.xyz + normal * centre.w, 1.0), normal);
}
