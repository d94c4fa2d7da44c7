#version 150
#pragma include "depth.glsl"

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform float sheet_side;     // How many shapes lie each way in the texture.
uniform float first_cropped;  // From this shape on, a small quad shows only the middle.
in vec4 p3d_Vertex;
in vec4 place;  // x, y, z, which shape
in vec2 size;
in vec4 tint;
in float nearer;
out vec2 uv;
flat out vec4 ink;

const vec2 CELL = vec2(15.0, 18.0);

void main() {
    vec3 corner = place.xyz + vec3(p3d_Vertex.xy * size, 0.0);
    gl_Position = pulled(p3d_ModelViewProjectionMatrix * vec4(corner, 1.0), nearer);
    uv = p3d_Vertex.xy * (place.w < first_cropped ? vec2(0.99) : abs(size) / CELL) + 0.5;
    uv = (uv + vec2(mod(place.w, sheet_side), floor((place.w + 0.5) / sheet_side))) / sheet_side;
    ink = vec4(tint.rgb, 1.0) * tint.a;
}
