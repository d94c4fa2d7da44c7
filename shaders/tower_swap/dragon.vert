#version 150
#pragma include "solid.glsl"

in vec4 p3d_Color;  // Red is the layer's brightness. Green is 1 for a wing.
in vec4 place;      // x, y, z, size
in vec4 look;       // heading, wing beat, flash, frost
in vec4 picture;    // The body's corner and size on the sheet, in texels. The wings lie below it.
in float thickness;

const float SHEET = 512.0;
const vec3 TEXEL = vec3(1.0 / 3.0, 0.5, 0.5);  // As large on the screen whichever way it is turned.

void main() {
    float wing = p3d_Color.g, beat = sin(look.y);
    vec3 corner = vec3(p3d_Vertex.xy * picture.zw, p3d_Vertex.z * thickness - beat);
    float lift = wing * (0.1 + 0.42 * beat), span = abs(corner.x);
    corner.x *= cos(lift);
    corner.z += span * sin(lift) * 0.55;
    corner.xy = turned(corner.xy, look.x);
    // Without thickness the layers beneath the body would be hidden, so they are not drawn at all.
    float size = thickness == 0.0 && p3d_Color.r < 1.0 ? 0.0 : place.w;
    corner = place.xyz + corner * TEXEL * size + TO_CAMERA * 4.0 * (1.0 - wing);
    vec4 overlay = look.z > 0.0 ? vec4(1.0, 1.0, 1.0, look.z) : vec4(0.6, 0.9, 1.0, look.w * 0.18);
    emit(corner, vec3(p3d_Color.r * (1.0 - 0.1 * wing * (1.0 - beat))), overlay);
    vec2 texel = picture.xy + (vec2(0.5, 0.5 + wing) + p3d_Vertex.xy * vec2(1.0, -1.0)) * picture.zw;
    uv = vec2(texel.x, SHEET - texel.y) / SHEET;
}
