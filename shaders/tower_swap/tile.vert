#version 150
#pragma include "solid.glsl"

in vec4 place;  // x, y, z, size
in vec4 look;   // which picture, roll, flash, how far it has faded back

const vec3 SLATE = vec3(0.27, 0.25, 0.42);
const float PICTURE_WIDTH = 48.0 / 512.0;

void main() {
    vec3 corner = p3d_Vertex.xyz * place.w;
    corner.xz = turned(corner.xz, look.y);
    corner += place.xyz;
    vec4 overlay = look.z > 0.0 ? vec4(1.0, 1.0, 0.92, look.z) : vec4(SLATE, look.w);
    emit(corner, mix(light_at(corner), vec3(1.0), 0.6), overlay);
    uv.x += look.x * PICTURE_WIDTH;
}
