#version 150

in vec4 color;

out vec4 pixel;

void main() {
    pixel = min(color, 1.0);
}
