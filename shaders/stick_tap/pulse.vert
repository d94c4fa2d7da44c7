#version 150
// A bubble of light, brightest near its edge.

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat3 p3d_NormalMatrix;
uniform vec4 pulse;

in vec4 p3d_Vertex;
in vec3 p3d_Normal;

out vec4 light;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    float facing = normalize(p3d_NormalMatrix * p3d_Normal).z;
    float edge = 1.0 - facing;
    light = vec4(pulse.rgb, 0.3) * pulse.a * (0.2 + 2.2 * edge * edge) * smoothstep(0.1, 0.38, facing);
}
