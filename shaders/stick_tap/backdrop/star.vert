#version 150
// A square that faces the camera, dimmed by fog.

#pragma include "../light.glsl"

uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;

in vec4 p3d_Vertex;
in vec4 place;  // w: the radius.
in vec4 tint;

out vec2 offset;
out vec3 color;

void main() {
    vec4 centre = p3d_ModelViewMatrix * vec4(place.xyz, 1.0);
    offset = p3d_Vertex.xy;
    gl_Position = p3d_ProjectionMatrix * (centre + vec4(offset * place.w, 0.0, 0.0));
    color = tint.rgb * tint.a * (1.0 - 0.8 * fog_share(-centre.z));
}
