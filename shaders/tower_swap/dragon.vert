#version 150
#pragma include "solid.glsl"

uniform float shoulder;  // How far from the spine the wings begin.
in vec4 p3d_Color;       // Black for an outline.
in vec4 place;           // x, y, z, size
in vec4 look;            // heading, wing beat, flash, frost

void main() {
    vec3 corner = p3d_Vertex.xyz, normal = p3d_Normal;
    if (corner.z == 0.0 && normal.z > 0.5) {  // Only wings lie there.
        float side = sign(corner.x), lift = 0.1 + 0.55 * sin(look.y);
        corner.xz = turned(vec2(abs(corner.x) - shoulder, 0.0), lift) + vec2(shoulder, 0.0);
        corner.x *= side;
        normal.xz = turned(vec2(0.0, 1.0), lift * side * 0.4);
    }
    corner.z -= 0.8 * sin(look.y);
    corner.xy = turned(corner.xy, look.x);
    normal.xy = turned(normal.xy, look.x);
    vec4 overlay = look.z > 0.0 ? vec4(1.0, 1.0, 1.0, look.z) : vec4(0.7, 0.9, 1.0, look.w * 0.15);
    corner = place.xyz + corner * place.w + TO_CAMERA * 3.0 * p3d_Color.r;
    emit(corner, sun_on(normal), overlay * p3d_Color.r);
}
