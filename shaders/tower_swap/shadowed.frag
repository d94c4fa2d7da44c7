#version 150
#pragma include "surface.glsl"
#pragma include "shadow.glsl"

void main() {
    colour = vec4(fogged(lit(texture(p3d_Texture0, uv)) * sunlight(), light_and_fog.a), 1.0);
}
