#version 150
// Ridges, given as directions from the camera. z: how near the ridge is, from 0 to 1.

uniform mat4 p3d_ProjectionMatrix;

in vec4 p3d_Vertex;
in vec2 p3d_MultiTexCoord0;  // x: how far below the ridge's crest.

out vec3 ridge;

void main() {
    gl_Position = vec4((p3d_ProjectionMatrix * vec4(p3d_Vertex.xy, -1.0, 1.0)).xy, 0.0, 1.0);
    ridge = vec3(p3d_MultiTexCoord0.x, p3d_Vertex.yz);
}
