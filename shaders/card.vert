#version 150
// Each card arrives four times over, and gl_VertexID says which corner this is.

uniform vec4 view;  // xy: where the origin is, in pixels. z: pixels to the unit.
uniform vec4 clip;  // Left, top, right and bottom, in pixels.
uniform vec2 stage_size;
uniform mat4 p3d_ModelMatrix;  // A widget's place, in pixels, with z up.
uniform vec4 p3d_ColorScale;

in vec4 p3d_Vertex;  // xy: the anchor. z: the angle.
in vec4 edges;
in vec4 uv_edges;
in vec4 color;

// The tint comes first: Mesa 22's fast path takes a shader's first input for its colour.
out vec4 tint;
out vec2 uv;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
    vec2 anchor = round(p3d_ModelMatrix[3].xz * vec2(1.0, -1.0)) + view.xy + p3d_Vertex.xy * view.z;
    float angle = p3d_Vertex.z;
    vec2 pixel;
    if (angle == 0.0) {
        // Edges snap to pixels. Cutting the card here, not in the clipper, keeps it a rectangle,
        // which a software rasteriser fills several times faster than two triangles.
        vec4 snapped = floor(anchor.xyxy + edges * view.z + 0.503);
        pixel = clamp(mix(snapped.xy, snapped.zw, corner), clip.xy, clip.zw);
        corner = clamp((pixel - snapped.xy) / max(snapped.zw - snapped.xy, 1.0), 0.0, 1.0);
    } else {
        vec2 arm = mix(edges.xy, edges.zw, corner) * view.z;
        pixel = anchor + arm * cos(angle) + vec2(-arm.y, arm.x) * sin(angle);
    }
    gl_Position = vec4(pixel / stage_size * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
    uv = mix(uv_edges.xy, uv_edges.zw, corner);
    tint = clamp(vec4(color.rgb * color.a, color.a), 0.0, 1.0) * p3d_ColorScale.a;
}
