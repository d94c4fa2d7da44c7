#version 150

uniform sampler2D p3d_Texture0;
in vec2 uv;
flat in vec4 ink;
out vec4 colour;

void main() {
    colour = texture(p3d_Texture0, uv) * ink;
}
