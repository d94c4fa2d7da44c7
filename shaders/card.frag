#version 150
// A software rasteriser turns a shader this plain into a copy of pixels.

uniform sampler2D p3d_Texture0;

in vec2 uv;

out vec4 pixel_color;

void main() {
    pixel_color = texture(p3d_Texture0, uv);
}
