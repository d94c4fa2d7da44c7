#version 150
#pragma include "solid.glsl"

in vec4 place;  // x, y, z, size
in vec4 look;   // which picture, roll, flash, brightness

const float PICTURE_WIDTH = 48.0 / 512.0;

void main() {
    vec3 corner = p3d_Vertex.xyz * place.w;
    corner.xz = turned(corner.xz, look.y);
    corner += place.xyz;
    emit(corner, light_at(corner) * look.w, vec4(1.0, 1.0, 0.92, look.z));
    uv.x += look.x * PICTURE_WIDTH;
}
