#version 150

uniform sampler2D p3d_Texture0;

in vec4 tint;
in vec2 uv;

out vec4 pixel_color;

void main() {
    pixel_color = texture(p3d_Texture0, uv) * tint;
}
