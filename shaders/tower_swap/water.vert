#version 150
#pragma include "sky.glsl"

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelViewMatrix;
uniform vec4 expanse;  // The corner and the size of the sea in view.
in vec4 p3d_Vertex;

out vec4 uvs;  // On the chart, and on the drifting ripples.
out vec4 light_and_fog;
out vec3 wave;  // Its height, how far it is beyond the chart, and the tide.
out vec2 sea_place;
out vec4 view_place;

const float SEA_LEVEL = -7.0;
const vec2 CHART_MIDDLE = vec2(0.0, 64.0);
const float CHART_SIZE = 256.0;

void main() {
    vec2 at = expanse.xy + p3d_Vertex.xy * expanse.zw;
    float roll = sin(at.y * 0.12 + at.x * 0.04 + CLOCK * 1.5);
    float chop = sin(at.x * 0.095 - at.y * 0.06 - CLOCK * 1.1);
    float height = 0.6 * roll + 0.4 * chop;
    vec3 place = vec3(at, SEA_LEVEL + 0.9 * height);
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(place, 1.0);
    view_place = p3d_ModelViewMatrix * vec4(place, 1.0);
    sea_place = at;

    vec2 from_middle = at - CHART_MIDDLE;
    vec2 drift = CLOCK * vec2(1.6, -0.9) + vec2(roll, chop) * 1.3;
    uvs = vec4(from_middle, (at + drift) * vec2(1.0, 1.5)) / CHART_SIZE + 0.5;
    light_and_fog = vec4(light_at(place), fog_at(place) + 0.08);
    vec2 beyond = max(abs(from_middle) - 0.46 * CHART_SIZE, 0.0);
    wave = vec3(height, (beyond.x + beyond.y) / 12.0, sin(CLOCK * 1.3 + at.x * 0.05 + at.y * 0.07));
}
