#version 150

#pragma include "ring.glsl"

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelViewMatrix;
uniform mat3 p3d_NormalMatrix;

in vec4 p3d_Vertex;
in vec3 p3d_Normal;

out vec3 color;
out float facing;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    vec3 to_eye = -normalize((p3d_ModelViewMatrix * p3d_Vertex).xyz);
    // Measured across the tube only, or it would fade wherever it runs away from the camera.
    vec3 along = normalize(p3d_NormalMatrix * vec3(-p3d_Vertex.y, p3d_Vertex.x, 0.0));
    vec3 across = normalize(to_eye - along * dot(to_eye, along));
    facing = dot(normalize(p3d_NormalMatrix * p3d_Normal), across);
    color = ring_color(p3d_Vertex.xy) + skin[2].a * 0.6;
}
