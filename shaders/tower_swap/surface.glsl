// How the fragment shaders of all voxel models colour a texel.
#pragma include "sky.glsl"

uniform sampler2D p3d_Texture0;
in vec2 uv;
in vec4 light_and_fog;
flat in vec4 flash;
out vec4 colour;

vec3 lit(vec4 texel) {
    // Half alpha marks what shines by itself.
    vec3 light = texel.a < 0.75 ? vec3(0.94 + 0.2 * DUSK) : light_and_fog.rgb;
    return mix(texel.rgb * light, flash.rgb, flash.a);
}
