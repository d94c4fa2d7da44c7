#version 150

#pragma include "dither.glsl"

in vec3 color;

out vec4 pixel;

void main() {
    pixel = vec4(color + dither(), 1.0);
}
