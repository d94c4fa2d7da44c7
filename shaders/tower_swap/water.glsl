// The colour of the sea.
#pragma include "sky.glsl"

uniform sampler2D p3d_Texture0;  // Red is the distance from land; green and blue are ripples.
uniform vec4 waters[3];          // The island's shallows, its deeps and its foam.
in vec4 uvs;
in vec4 light_and_fog;
in vec3 wave;
out vec4 colour;

vec3 water() {
    float offshore = min(texture(p3d_Texture0, uvs.xy).r + wave.y, 1.0);
    vec2 ripple = texture(p3d_Texture0, uvs.zw).gb;

    float depth = floor((offshore + 0.16 * ripple.y - 0.09 * wave.x) * 6.0) / 6.0;
    vec3 body = mix(waters[0].rgb, waters[1].rgb, depth);
    float glitter = step(ripple.x, 0.075 + 0.06 * wave.x - 0.05 * offshore);
    float crest = step(0.78, wave.x) * step(ripple.y, 0.1);

    float surf = step(offshore, 0.066 + 0.022 * wave.z + 0.025 * ripple.x);
    float ring = step(fract(offshore * 4.5 + CLOCK * 0.22), 0.17) * step(offshore, ripple.x * 0.7);
    float foam = max(max(surf, ring * 0.6), glitter * (0.16 + 0.7 * crest));
    return mix(body, waters[2].rgb, foam) * light_and_fog.rgb;
}
