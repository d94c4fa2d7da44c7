#version 150
// Clouds of blue and purple on navy. They are soft, so a vertex is fine enough.

uniform mat4 p3d_ProjectionMatrixInverse;

in vec4 p3d_Vertex;

out vec3 color;

float scatter(vec2 cell) {
    return fract(sin(dot(cell, vec2(12.7, 31.1))) * 437.585);
}

float noise(vec2 at) {
    vec2 cell = floor(at);
    vec2 share = smoothstep(0.0, 1.0, fract(at));
    float below = mix(scatter(cell), scatter(cell + vec2(1.0, 0.0)), share.x);
    float above = mix(scatter(cell + vec2(0.0, 1.0)), scatter(cell + 1.0), share.x);
    return mix(below, above, share.y);
}

float clouds(vec2 at) {
    const mat2 TURN = mat2(1.6, 1.2, -1.2, 1.6);
    return noise(at) * 0.55 + noise(TURN * at) * 0.3 + noise(TURN * TURN * at) * 0.15;
}

float bell(vec2 offset) {
    return exp(-dot(offset, offset));
}

void main() {
    gl_Position = vec4(p3d_Vertex.xy, 0.0, 1.0);
    vec3 ray = (p3d_ProjectionMatrixInverse * gl_Position).xyz;
    vec2 at = ray.xy / -ray.z;
    float cloud = clouds(at * 6.0 + clouds(at * 9.0 + 5.0));
    cloud *= cloud;
    color = vec3(0.014, 0.02, 0.06);
    color += vec3(0.045, 0.075, 0.24) * bell(at * vec2(2.9, 3.9) + vec2(0.0, 0.15));
    color += vec3(0.26, 0.08, 0.46) * cloud * bell((at - vec2(-0.42, 0.06 - at.x * 0.1)) * vec2(2.8, 5.0));
    color += vec3(0.03, 0.17, 0.42) * cloud * bell((at - vec2(0.42, 0.06)) * vec2(2.6, 4.4));
}
