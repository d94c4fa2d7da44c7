#version 150
// The gold stars that circle the chest, one for each instance.

#pragma include "surface.glsl"

uniform vec4 orbit[1];  // x: how far round they have gone. y: how many there are.

in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 p3d_Color;

mat2 turn(float by) {
    float angle = radians(by);
    return mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
}

vec3 posed(vec3 v, float heading, float roll) {
    v.zx = turn(roll) * v.zx;
    v.yz = turn(-8.0) * v.yz;
    v.xy = turn(heading) * v.xy;
    return v;
}

void main() {
    float angle = orbit[0].x + 6.2832 * float(gl_InstanceID) / max(orbit[0].y, 1.0);
    float x = 1.08 * sin(angle), heading = 28.0 * x, roll = 20.0 * sin(angle * 2.0);
    vec3 corner = p3d_Vertex.xyz * min(orbit[0].y, 1.0);
    vec3 place = vec3(x, -0.7 * cos(angle), 1.66 + x * 0.2) + posed(corner, heading, roll);
    vec4 paint = vec4(p3d_Color.rgb, 1.0);
    shade(vec4(place, 1.0), posed(p3d_Normal, heading, roll), paint, 0.12, p3d_Color.a);
}
