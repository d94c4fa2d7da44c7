#version 150

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform float shapes;  // How many lie side by side in the texture.
in vec4 p3d_Vertex;
in vec4 place;  // x, y, z, which shape
in vec2 size;
in vec4 tint;
out vec2 uv;
flat out vec4 ink;

void main() {
    vec3 corner = place.xyz + vec3(p3d_Vertex.xy * size, 0.0);
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(corner, 1.0);
    uv = p3d_Vertex.xy * 0.99 + 0.5;
    uv.x = (uv.x + place.w) / shapes;
    ink = vec4(tint.rgb, 1.0) * tint.a;
}
