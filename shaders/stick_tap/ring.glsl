uniform mat4 skin;
uniform float time;

// The skin's two colours chase each other round the ring.
vec3 ring_color(vec2 place) {
    float side = dot(place, vec2(cos(time * 0.5), sin(time * 0.5))) / max(length(place), 0.8);
    return mix(skin[2].rgb, skin[3].rgb, smoothstep(-0.8, 0.8, side));
}
