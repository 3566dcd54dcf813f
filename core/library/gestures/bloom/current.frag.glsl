// For each point of the water: how far away its ink would lie had there been no current, and the cloudiness there.
uniform sampler2D flowMap;
uniform vec2 scatter;
uniform float carry; // the furthest that ink is carried, in mark units

in vec2 markPoint;
out vec4 result;

vec4 flowAt(vec2 point) {
  return textureLod(flowMap, point + scatter, 0.0);
}

void main() {
  vec2 origin = markPoint;
  origin -= 0.28 * carry * flowAt(0.2 * origin).xy;
  origin -= 0.23 * carry * flowAt(0.2 * origin).xy;
  origin -= 0.12 * carry * flowAt(0.45 * origin + 0.37).xy;
  origin -= 0.025 * carry * flowAt(1.0 * origin + 0.71).xy;
  vec2 back = origin - markPoint;
  float excess = dot(back, back) / max(carry * carry, 1e-9);
  back *= inversesqrt(sqrt(1.0 + excess * excess));
  result = vec4(back, flowAt(1.1 * origin + 0.5).zw);
}
