#version 150

in vec4 light;  // Premultiplied: with no alpha it only adds.

out vec4 pixel;

void main() {
    pixel = light;
}
