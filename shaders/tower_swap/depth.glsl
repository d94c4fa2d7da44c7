// Draws a point as if it were so many voxels nearer to the camera, without moving it in the picture.
vec4 pulled(vec4 position, float voxels) {
    return position - vec4(0.0, 0.0, voxels / 400.0, 0.0);
}
