// Lays a strip over one plume, wherever the current has carried it.
uniform sampler2D currentMap;
uniform float waterSide;
uniform float headReach;
uniform vec2 head;
uniform vec2 axis;
uniform float radius;
uniform float behind;
uniform float aside;
uniform float rootWidth;
uniform float neckWidth;

in vec2 position; // -1 to 1 across; 0 to 1 up the trail, and 0 to -1 over the head

// In radii: for the flare behind the head, and for lumps further up.
const vec2 MARGINS = vec2(0.25, 0.14);
// In mark units: the current curves between one vertex and the next.
const float SLACK = 0.006;
const int SEARCH_STEPS = 6;

void main() {
  float back = position.y < 0.0 ? headReach * (0.85 + 1.7 * position.y) : mix(0.85 * headReach, behind, position.y);
  float upTrail = max(back, 0.0) / behind;
  float margin = mix(MARGINS.x, MARGINS.y, smoothstep(1.0, 2.0, back));
  float trailWidth = max(mix(neckWidth, rootWidth, upTrail), mix(neckWidth, rootWidth, upTrail * upTrail)) + margin;
  // The front of a head is round, so its corners are cut.
  float headWidth = headReach * (position.y < -0.9 ? 0.7 : position.y > -0.1 ? 0.85 : 1.0);
  float width = position.y > 0.0 ? trailWidth : max(headWidth, step(-0.1, position.y) * trailWidth);
  float across = position.x * (width + SLACK / radius) + aside * upTrail * upTrail;
  vec2 atRest = head + radius * (across * vec2(axis.y, -axis.x) - back * axis);
  // The map tells where water came from, so where it went has to be searched for.
  vec2 carried = atRest;
  for (int step = 0; step < SEARCH_STEPS; step++) {
    carried = mix(carried, atRest - textureLod(currentMap, carried / waterSide + 0.5, 0.0).xy, 0.7);
  }
  place(carried);
}
