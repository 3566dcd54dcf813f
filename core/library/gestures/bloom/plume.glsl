// Ink in water, seen against the light. Each part is a closed form, read at the place that this water came from.
uniform sampler2D currentMap;
uniform float waterSide;
uniform vec2 head;
uniform vec2 axis;
uniform float behind;
uniform float aside;
uniform float rootWidth;
uniform float neckWidth;
uniform float radius;
uniform float roll;
uniform float ink;
uniform vec2 grain;

// How steeply the flow field's curl typically changes, per unit.
const float FLOW_SLOPE = 18.0;

struct Water {
  vec2 point; // in radii from the head: x across the plume, y the way that it travels
  float cloud;
};

Water waterHere() {
  vec4 current = textureLod(currentMap, markPoint / waterSide + 0.5, 0.0);
  vec2 offset = (markPoint + current.xy - head) / radius;
  vec2 point = vec2(dot(offset, vec2(axis.y, -axis.x)), dot(offset, axis));
  float upTrail = max(-point.y, 0.0) / behind;
  point.x -= aside * upTrail * upTrail;
  return Water(point, current.z);
}

// The light's path through curved sheets, which lie where `inside` is positive and are edge on where it is zero.
// This is 1 / sqrt(inside), averaged over `blur`, so a dark line keeps its ink however thin or thick it is drawn.
vec4 sheets(vec4 inside, vec4 blur) {
  return (sqrt(max(inside + blur, 0.0)) - sqrt(max(inside - blur, 0.0))) / blur;
}

// 0 up to 0 and 1 from 1, smoothly.
float ease(float share) {
  share = clamp(share, 0.0, 1.0);
  return share * share * (3.0 - 2.0 * share);
}

// Close to exp(-x) for x from 0, but cheaper.
float falloff(float x) {
  x = 8.0 / (8.0 + x);
  x *= x;
  x *= x;
  return x * x;
}

vec2 turned(vec2 arm, float angle) {
  float c = cos(angle), s = sin(angle);
  return vec2(c * arm.x - s * arm.y, s * arm.x + c * arm.y);
}

// 0 where a trail of this half width, in radii, is too narrow for its pleats to be drawn; 1 where they can be.
float resolved(float width) {
  return clamp(0.09 * width * radius / markPixel - 0.3, 0.0, 1.0);
}
