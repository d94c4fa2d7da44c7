// The nth of so many points that fill the unit disc evenly, turned a little for each pixel.
vec2 spiral(int n, int count) {
    float angle = float(n) * 2.39996 + 6.2832 * fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698)));
    return sqrt((float(n) + 0.5) / float(count)) * vec2(cos(angle), sin(angle));
}
