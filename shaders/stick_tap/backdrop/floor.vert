#version 150

#pragma include "../light.glsl"

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat3 p3d_NormalMatrix;

in vec4 p3d_Vertex;

out vec2 place;  // The floor's rim is at a distance of 1.
out vec3 light;
out float fog;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    place = p3d_Vertex.xy;
    light = lighting(normalize(p3d_NormalMatrix[2]), vec3(0.0));
    fog = fog_share(gl_Position.w);
}
