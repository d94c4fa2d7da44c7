// The sun's shadow map, on High quality.
uniform struct {
    sampler2DShadow shadowMap;
    mat4 shadowViewMatrix;
} p3d_LightSource[1];
in vec4 view_place;

// What to multiply a colour by: white in the sun, and a cool grey where something covers it.
vec3 sunlight() {
    vec4 on_map = p3d_LightSource[0].shadowViewMatrix * view_place;
    vec2 texel = 1.0 / vec2(textureSize(p3d_LightSource[0].shadowMap, 0));
    float lit = 0.0;
    for (int tap = 0; tap < 4; tap++) {
        vec2 aside = (vec2(tap % 2, tap / 2) - 0.5) * 1.5 * texel;
        lit += textureProj(p3d_LightSource[0].shadowMap, on_map + vec4(aside, -0.001, 0.0)) / 4.0;
    }
    return mix(vec3(0.56, 0.58, 0.76), vec3(1.0), lit);
}
