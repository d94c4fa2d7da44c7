#version 150

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelViewMatrix;
uniform mat3 p3d_NormalMatrix;

in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 p3d_Color;  // r: 1 on the tube, 0 on its halo. a: the halo's strength.

out vec3 to_eye;
out vec3 normal;
out vec2 part;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    to_eye = -(p3d_ModelViewMatrix * p3d_Vertex).xyz;
    normal = p3d_NormalMatrix * p3d_Normal;
    part = p3d_Color.ra;
}
