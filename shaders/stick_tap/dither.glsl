// Half a step of noise, which hides the bands in dark gradients.
float dither() {
    return (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 255.0;
}
