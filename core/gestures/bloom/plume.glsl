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
uniform float tilt;
uniform float roll;
uniform float headInk;
uniform float trailInk;
uniform vec2 grain;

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
// This is 1 / sqrt(inside), averaged over the sheet's thickness and the pixel, so a dark line keeps its ink at any size.
vec4 sheets(vec4 inside, vec4 thickness) {
  vec4 alongX = dFdx(inside), alongY = dFdy(inside);
  vec4 blur = thickness + 0.9 * sqrt(alongX * alongX + alongY * alongY);
  return (sqrt(max(inside + blur, 0.0)) - sqrt(max(inside - blur, 0.0))) / blur;
}

// Turns a point back round a vortex core, by less with distance.
vec2 unroll(vec2 point, vec2 core, float angle, float reach) {
  vec2 arm = point - core;
  angle *= exp(-dot(arm, arm) / (reach * reach));
  float c = cos(angle), s = sin(angle);
  return core + vec2(c * arm.x - s * arm.y, s * arm.x + c * arm.y);
}

// 0 where a trail of this half width, in radii, is too narrow for its pleats to be drawn; 1 where they can be.
float resolved(float width) {
  return smoothstep(3.0, 12.0, width * radius / markPixel);
}
