// A vortex ring, wrapped in the sheets that it has wound up, at the end of the funnel that feeds it.
uniform float tilt;
uniform float trailInk;

const float RING = 0.52;
const float SWIRL_REACH = 0.38;
const float PLEATING = 0.16;
const float HAZE_REACH = 1.07;

// From the nearest point of the ring's lower half, for a point on its right: a guess, then a step by its curvature.
vec2 offRing(vec2 point, vec2 axes) {
  vec2 turn = normalize(vec2(point.x / RING, max(1.0 - point.x / RING, 0.0) + 1.5 * max(point.y, 0.0) + 0.01));
  vec2 centre = (axes.x * axes.x - axes.y * axes.y) * vec2(1.0, -1.0) * turn * turn * turn / axes;
  vec2 toward = point - centre;
  turn = (toward * length(axes * turn - centre) / max(length(toward), 1e-4) + centre) / axes;
  return point - axes * normalize(max(turn, 1e-3));
}

// The ring's dense core, the turns of sheet round it, and the cap over its front.
float ringDensity(vec2 here, vec4 lumps, vec4 pleats, float dome) {
  vec2 axes = vec2(RING, RING * tilt);
  vec2 near = offRing(here, axes);
  vec2 far = offRing(here * vec2(1.0, -1.0), axes);
  vec2 off = vec2(length(near), length(far));
  // Each turn of a spiral lies a little off the centre of the one within it.
  vec3 tubes = vec3(0.4, 0.38, 0.25) + vec3(0.035, 0.035, -0.04) * clamp(lumps.xyy, -3.0, 3.0);
  vec3 turns = (off.xyx + vec3(0.1, -0.1, -0.2) * vec3(near.y, far.y, near.y)) / tubes;
  vec4 blur = vec4(0.006, 0.015, 0.012, 0.005 + 0.2 * ease(0.6 * lumps.x)) + vec4(6.0, 6.0, 9.0, 2.8) * markPixel / radius;
  vec3 showing = clamp(0.4 + 0.6 * (vec3(lumps.yx, -lumps.x) + 0.5 * pleats.xyx), 0.0, 1.0);
  // Where the funnel passes through the ring, the turns merge into it.
  showing *= 1.0 - clamp(-7.0 * vec3(near.y, far.y, near.y), 0.0, 1.0) * ease(2.2 - 4.0 * here.x);
  float wrapped = dot(sheets(vec4(1.0 - turns * turns, dome), blur), vec4(0.07 * showing, 0.05 * ease(here.y + 0.85)));

  vec2 cores = 1.0 - smoothstep(vec2(0.05), max(0.36 + 0.07 * lumps.xy, 0.1), off);
  float wound = mix(0.8, 0.52 + 0.55 * ease(0.5 + 0.6 * pleats.y + 0.35 * pleats.w), resolved(0.4));
  return wrapped + 0.5 * wound * dot(cores, max(vec2(0.75, 0.3) + 0.2 * lumps.yx, 0.05));
}

void main() {
  Water water = waterHere();
  vec4 lumps = flowAt(grain + water.point * vec2(0.12, 0.08));
  vec2 here = water.point + 0.034 * lumps.xy;
  float side = here.x < 0.0 ? -1.0 : 1.0;
  here.x *= side;
  // One side always rolls tighter than the other, or the pair would stare like eyes.
  float lean = side * (grain.x < 0.5 ? -1.0 : 1.0) * (0.4 + 0.6 * grain.y);
  vec2 core = vec2(RING, 0.08 * (lean - 1.0));
  vec2 arm = here - core;
  float swirl = falloff(dot(arm, arm) / (SWIRL_REACH * SWIRL_REACH));
  vec2 from = core + turned(arm, roll * swirl * (1.0 + 0.4 * lean) * ease(2.5 * here.x));

  float upTrail = clamp(-from.y / behind, 0.0, 1.0);
  float width = mix(neckWidth, rootWidth, upTrail * upTrail) + 0.5 * falloff(max(0.5 - 1.15 * from.y, 0.0));
  float across = side * min(from.x / width, 2.5);
  vec4 pleats = flowAt(grain.yx + vec2(PLEATING * across, 0.008 * from.y));
  float wall = 1.0 - across * across;
  vec4 folds = sheets(vec4(wall, pleats.xy - 0.4, 0.0), 0.015 + fwidth(vec2(wall, FLOW_SLOPE * PLEATING * across)).xyyy);
  float pleated = mix(0.6, 0.45 * (folds.y + folds.z) + max(0.18 + 0.3 * pleats.z, 0.0), resolved(width));
  float dome = 1.0 - dot(here * here, vec2(1.0, 1.4));
  float funnel = (0.35 * folds.x + ease(3.3 * wall) * pleated) * ease(3.3 - 3.3 * upTrail);
  funnel *= (1.0 - 0.8 * ease(1.4 * from.y + 0.15)) * ease(max(4.0 * dome, -0.5 - 2.5 * here.y));
  float density = funnel * (0.075 * trailInk + 0.085 * ink * falloff(max(-0.8 * here.y, 0.0)));

  float haze = 1.0 - dot(water.point, water.point) / (HAZE_REACH * HAZE_REACH);
  if (haze > 0.0) {
    float ring = ringDensity(here - vec2(0.0, 0.06), lumps, pleats, dome) * min(12.0 * haze, 1.0);
    density += ink * (ring + 0.07 * haze * haze * max(1.0 + 0.5 * water.cloud, 0.0));
  }
  emit(density * max(1.0 + 0.15 * water.cloud, 0.0), 0.0, 0.0);
}
