#version 150
#pragma include "surface.glsl"

void main() {
    vec4 texel = texture(p3d_Texture0, uv);
    if (texel.a < 0.25) {
        discard;  // Around the picture.
    }
    colour = vec4(lit(texel), 1.0);
}
