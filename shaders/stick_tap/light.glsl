// A hemisphere light, one directional light and fog. Vectors are in the camera's space.

uniform struct {
    vec4 color;
    vec4 position;
} p3d_LightSource[1];

uniform struct {
    vec4 color;
    float density;
} p3d_Fog;

const vec3 SKY = vec3(0.5, 0.5, 0.66);

// `bounce` is the light that comes up from the floor.
vec3 lighting(vec3 normal, vec3 bounce) {
    // Wrapped a little way round the back, which makes round things look soft.
    float facing = smoothstep(-0.35, 1.0, dot(normal, p3d_LightSource[0].position.xyz));
    return mix(bounce, SKY, normal.y * 0.5 + 0.5) + p3d_LightSource[0].color.rgb * facing;
}

float fog_share(float depth) {
    float thickness = p3d_Fog.density * depth;
    return 1.0 - exp(-thickness * thickness);
}
