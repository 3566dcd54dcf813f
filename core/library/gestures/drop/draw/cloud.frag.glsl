// All that is soft: ink that has blurred, and the veil that has diffused out of the rest.
in vec2 point;

uniform sampler2D sourceMap;
uniform sampler2D hazeMap;
uniform vec4 reach;
uniform float haze;

out vec2 result;

void main() {
  vec2 far = textureLod(hazeMap, point, 0.0).rg;
  float around = far.r + far.g;
  result = vec2(spread(sourceMap, point, reach).g + haze * around / (1.0 + 3.0 * around), 0.0);
}
