#version 150
#pragma include "surface.glsl"

void main() {
    vec4 texel = texture(p3d_Texture0, uv);
    if (texel.a < 0.25) {
        discard;  // Around the picture.
    }
    bool outline = texel.r + texel.g + texel.b < 0.4;  // It takes no flash and no frost.
    colour = vec4(outline ? texel.rgb : lit(texel), 1.0);
}
