// The light of the hour, which every surface shares. Lengths are in voxels.
uniform vec4 sky[3];
#define WEST_LIGHT sky[0].rgb
#define EAST_LIGHT sky[1].rgb
#define HAZE sky[2].rgb
#define DUSK sky[1].a

uniform vec4 time[1];  // Only the sea is given it, so that the land need not be drawn every frame.
#define CLOCK time[0].x

vec3 light_at(vec3 place) {
    return mix(WEST_LIGHT, EAST_LIGHT, 0.5 + place.x / 220.0);
}

// Fog gathers with distance, beyond the board. Below 0 there is none.
float fog_at(vec3 place) {
    return (place.y - 112.0) / 150.0;
}

vec3 fogged(vec3 colour, float fog) {
    return mix(colour, HAZE, clamp(fog, 0.0, 0.7));
}
