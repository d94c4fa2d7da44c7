#version 150
// Clouds, haze and northern lights. They are soft, so a vertex is fine enough.

#pragma include "../look.glsl"

uniform mat4 p3d_ProjectionMatrixInverse;

in vec4 p3d_Vertex;

out vec3 color;
out vec2 at;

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
    at = ray.xy / -ray.z;
    float cloud = clouds(at * 6.0 + clouds(at * 9.0 + 5.0));
    cloud *= cloud;
    color = NIGHT.rgb + GLOW.rgb * bell(at * vec2(2.9, 3.9) + vec2(0.0, 0.15));
    color += LEFT_CLOUD.rgb * cloud * bell((at - vec2(-0.42, 0.06 - at.x * 0.1)) * vec2(2.8, 5.0));
    color += RIGHT_CLOUD.rgb * cloud * bell((at - vec2(0.42, 0.06)) * vec2(2.6, 4.4));
    color += HORIZON.rgb * bell(at * vec2(1.2, 8.0));

    float hem = at.y - 0.1 - 0.045 * sin(at.x * 9.0 + 1.0) - 0.03 * noise(at.xx * 16.0);
    float curtain = smoothstep(-0.025, 0.01, hem) * exp(-max(hem, 0.0) * 11.0);
    curtain *= 0.35 + 0.65 * noise(vec2(at.x * 55.0 + hem * 30.0, 1.0));
    color += mix(vec3(0.05, 0.62, 0.36), vec3(0.5, 0.15, 0.8), smoothstep(0.0, 0.16, hem))
        * curtain * LEFT_CLOUD.a;
    color += ACCENT.rgb * GLOW.a * 0.13 * bell(at * 2.4)
        * smoothstep(-0.6, 0.9, sin(atan(at.x, at.y + 0.06) * 14.0)) * min(length(at) * 6.0, 1.0);
}
