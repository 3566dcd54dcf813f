// A vortex ring, wrapped in the sheets that it has wound up, at the end of the funnel that feeds it.
const float RING = 0.52;

// From the nearest point of the ring's lower half, for a point on its right.
vec2 offRing(vec2 point, vec2 axes) {
  vec2 turn = normalize(vec2(point.x / axes.x, max(1.0 - point.x / axes.x, 0.0) + max(point.y, 0.0) * 1.5 + 0.01));
  vec2 centre = (axes.x * axes.x - axes.y * axes.y) * vec2(1.0, -1.0) * turn * turn * turn / axes;
  vec2 toward = point - centre;
  turn = (toward * length(axes * turn - centre) / max(length(toward), 1e-4) + centre) / axes;
  return point - axes * normalize(max(turn, 1e-3));
}

void main() {
  Water water = waterHere();
  vec4 lumps = flowAt(grain + water.point * vec2(0.12, 0.08));
  vec2 here = water.point + 0.036 * lumps.xy;
  float side = here.x < 0.0 ? -1.0 : 1.0;
  float lean = side * (grain.x < 0.5 ? -1.0 : 1.0) * (0.4 + 0.6 * grain.y);
  vec2 mirrored = vec2(abs(here.x), here.y);
  vec2 from = unroll(mirrored, vec2(RING, -0.08 + 0.08 * lean), roll * (1.0 + 0.4 * lean) * smoothstep(0.0, 0.4, mirrored.x), 0.39);

  float upTrail = clamp(-from.y / behind, 0.0, 1.0);
  float width = mix(neckWidth, rootWidth, upTrail * upTrail) + 0.3 * exp(1.2 * min(from.y, 0.5));
  float across = clamp(side * from.x / width, -2.5, 2.5);
  vec4 pleats = flowAt(grain.yx + vec2(0.16 * across, 0.008 * from.y));
  float wall = 1.0 - across * across;
  float dome = 1.0 - dot(here * here, vec2(1.0, 1.4));
  vec4 folds = sheets(vec4(wall, pleats.x - 0.4, pleats.y - 0.4, dome), vec4(0.015, 0.015, 0.02, 0.006 + 0.2 * smoothstep(0.0, 1.5, lumps.x)));
  float pleated = mix(0.6, 0.45 * (folds.y + folds.z) + 0.3 * max(0.6 + pleats.z, 0.0), resolved(width));
  float inDome = smoothstep(0.0, 0.25, dome);
  float silk = (0.35 * folds.x + smoothstep(0.0, 0.3, wall) * pleated) * smoothstep(0.0, 0.3, 1.0 - upTrail)
    * (1.0 - 0.8 * smoothstep(-0.1, 0.6, from.y)) * max(inDome, 1.0 - smoothstep(-0.6, -0.2, here.y));
  float cap = folds.w * smoothstep(-0.85, 0.2, here.y);

  vec2 axes = vec2(RING, RING * tilt);
  vec2 near = offRing(mirrored - vec2(0.0, 0.06), axes);
  vec2 far = offRing((mirrored - vec2(0.0, 0.06)) * vec2(1.0, -1.0), axes);
  vec2 off = vec2(length(near), length(far));
  // Each turn of a spiral lies a little off the centre of the one within it.
  vec2 skew = vec2(near.y, -far.y);
  vec4 turns = (off.xyxy + vec4(0.1, 0.1, -0.2, -0.2) * skew.xyxy) / (vec4(0.4, 0.38, 0.26, 0.24) + vec4(0.035, 0.035, -0.05, -0.05) * lumps.xyyx);
  vec4 wraps = sheets(1.0 - turns * turns, vec4(0.008, 0.02, 0.015, 0.03)) * smoothstep(-0.6, 1.0, vec4(lumps.yx, -lumps.xy) + 0.5 * pleats.xyxy);
  // Where the funnel passes through the ring, the wraps merge into it.
  wraps *= 1.0 - smoothstep(0.0, 0.15, -vec2(near.y, far.y)).xyxy * (1.0 - smoothstep(0.3, 0.55, mirrored.x));
  vec2 cores = 1.0 - smoothstep(vec2(0.05), max(0.36 + 0.07 * lumps.xy, 0.1), off);
  float wound = mix(0.8, 0.55 * smoothstep(-0.8, 0.8, pleats.y + 0.6 * pleats.w) + 0.52, resolved(0.4));
  float mass = dot(cores, max(vec2(0.75, 0.3) + 0.2 * lumps.yx, 0.05)) * wound;

  float haze = max(1.0 - dot(water.point, water.point) / 1.15, 0.0) * max(1.0 + 0.5 * water.cloud, 0.0);
  float gathered = exp(0.9 * min(here.y, 0.0));
  float rolled = 0.05 * cap + 0.065 * dot(wraps, vec4(1.0)) + 0.5 * mass + 0.07 * haze * haze;
  emit((silk * (0.075 * trailInk + 0.085 * headInk * gathered) + headInk * rolled) * max(1.0 + 0.15 * water.cloud, 0.0), 0.0, 0.0);
}
