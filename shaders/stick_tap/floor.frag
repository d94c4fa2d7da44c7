#version 150
// Drawn only once, so it can afford a pool of light, engraved circles and a smooth rim.

#pragma include "dither.glsl"

in vec2 place;
in vec3 light;
in vec4 fog;

out vec4 pixel;

void main() {
    float reach = length(place);
    float pixel_size = length(vec2(dFdx(reach), dFdy(reach)));
    vec3 color = light * mix(vec3(0.06, 0.09, 0.27), vec3(0.2, 0.28, 0.66), exp(-reach * reach * 4.2));

    float to_circle = min(abs(reach - 0.7), abs(reach - 0.85));
    color += vec3(0.025, 0.035, 0.09) * (1.0 - smoothstep(0.0, 1.3, to_circle / pixel_size));
    color += vec3(0.1, 0.14, 0.4) * smoothstep(-2.6, -0.6, (reach - 1.0) / pixel_size);
    color += vec3(0.03, 0.04, 0.13) * smoothstep(0.9, 1.0, reach);

    color = mix(color, fog.rgb, fog.a) + dither();
    pixel = vec4(color, 1.0) * smoothstep(-0.7, 0.7, (1.0 - reach) / pixel_size);
}
