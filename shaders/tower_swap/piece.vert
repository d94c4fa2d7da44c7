#version 150
#pragma include "solid.glsl"

// Two for each piece: x, y, z, size; then heading, roll, flash, and whether the sun is painted on.
// A flash below 0 is soot.
uniform vec4 poses[224];
in vec4 p3d_Color;  // Black for an outline. Alpha is the number of the vertex's piece.

void main() {
    int piece = int(p3d_Color.a * 128.0 + 0.5);
    vec4 place = poses[2 * piece], look = poses[2 * piece + 1];
    vec3 corner = p3d_Vertex.xyz * place.w;
    corner.xy = turned(corner.xy, look.x);
    corner.xz = turned(corner.xz, look.y);
    corner += place.xyz + TO_CAMERA * (0.5 + 2.5 * p3d_Color.r);
    vec3 sun = max(sun_on(vec3(turned(p3d_Normal.xy, look.x), p3d_Normal.z)), look.w);
    // At dusk defences are brighter than the board, and dimmer than the dragons.
    vec4 overlay = look.z < 0.0 ? vec4(0.1, 0.06, 0.1, -look.z) : vec4(1.0, 1.0, 0.92, look.z);
    emit(corner, sun * mix(light_at(corner), vec3(1.0 - 0.2 * DUSK), 0.7), overlay);
}
