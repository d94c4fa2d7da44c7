#version 150
#pragma include "water.glsl"

void main() {
    colour = vec4(fogged(water(), light_and_fog.a), 1.0);
}
