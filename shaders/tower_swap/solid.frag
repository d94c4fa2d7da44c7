#version 150
#pragma include "sky.glsl"

uniform sampler2D p3d_Texture0;
in vec2 uv;
in vec4 light_and_fog;
flat in vec4 flash;
out vec4 colour;

void main() {
    vec4 texel = texture(p3d_Texture0, uv);
    // Half alpha marks what shines by itself.
    vec3 light = texel.a < 0.75 ? vec3(0.94 + 0.2 * DUSK) : light_and_fog.rgb;
    colour = vec4(fogged(mix(texel.rgb * light, flash.rgb, flash.a), light_and_fog.a), 1.0);
}
