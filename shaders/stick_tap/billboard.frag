#version 150

uniform sampler2D picture;

in vec4 tint;
in vec2 uv;

out vec4 pixel;

void main() {
    pixel = texture(picture, uv) * tint;
}
