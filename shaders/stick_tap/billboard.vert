#version 150
// A square of the landmarks' picture, for each instance.

in vec4 p3d_Vertex;
in vec4 edges;  // Left, top, right and bottom, from -1 to 1 over the viewport.
in vec4 uv_edges;
in vec4 color;

out vec4 tint;
out vec2 uv;

void main() {
    vec2 corner = p3d_Vertex.xy * vec2(0.5, -0.5) + 0.5;
    gl_Position = vec4(mix(edges.xy, edges.zw, corner), 0.0, 1.0);
    uv = mix(uv_edges.xy, uv_edges.zw, corner);
    tint = color;
}
