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
  vec4 lumps = flowAt(grain + water.point * vec2(0.1, 0.07));
  vec2 here = water.point + 0.04 * lumps.xy;
  float side = here.x < 0.0 ? -1.0 : 1.0;
  vec2 mirrored = vec2(abs(here.x), here.y);
  vec2 from = unroll(mirrored, vec2(RING, 0.0), roll * smoothstep(0.0, 0.35, mirrored.x), 0.36);

  float upTrail = clamp(-from.y / behind, 0.0, 1.0);
  float width = mix(neckWidth, rootWidth, upTrail * upTrail) + 0.22 * exp(1.8 * min(from.y, 0.5));
  float across = clamp(side * from.x / width, -2.5, 2.5);
  vec4 pleats = flowAt(grain.yx + vec2(0.15 * across, 0.012 * from.y));
  float wall = 1.0 - across * across;
  float dome = 1.0 - dot(here * here, vec2(1.0, 1.35));
  vec4 folds = sheets(vec4(wall, pleats.x - 0.4, pleats.y - 0.4, dome), vec4(0.03, 0.03, 0.03, 0.01 + 0.1 * smoothstep(0.0, 1.5, lumps.x)));
  float silk = 0.4 * folds.x + smoothstep(0.0, 0.3, wall) * (0.4 * (folds.y + folds.z) + 0.3 * max(0.7 + pleats.z, 0.0));
  silk *= smoothstep(0.0, 0.4, 1.0 - upTrail) * (1.0 - smoothstep(-0.3, 0.5, from.y)) * (1.0 - 0.75 * exp(-9.0 * dot(mirrored - vec2(RING, 0.0), mirrored - vec2(RING, 0.0)))) * smoothstep(0.0, 0.3, max(dome, -here.y - 0.3));
  float cap = folds.w * smoothstep(-0.8, 0.3, here.y);

  vec2 axes = vec2(RING, RING * tilt);
  vec2 near = offRing(mirrored, axes);
  vec2 far = offRing(mirrored * vec2(1.0, -1.0), axes) * vec2(1.0, -1.0);
  // Each turn of a spiral lies a little off the centre of the one within it.
  vec2 off = vec2(length(near), length(far));
  vec2 skew = vec2(near.y, far.y);
  vec4 turns = (off.xyxy + vec4(0.12, 0.12, -0.15, -0.15) * skew.xyxy) / (vec4(0.39, 0.36, 0.25, 0.23) + vec4(0.03, 0.035, -0.04, -0.04) * lumps.xyyx);
  vec4 wraps = sheets(1.0 - turns * turns, vec4(0.01, 0.02, 0.015, 0.03)) * smoothstep(-1.2, 1.2, vec4(lumps.yx, -lumps.xy) + 0.5 * pleats.xyxy);
  vec2 thick = off / max(0.19 + 0.05 * lumps.xy + 0.02 * pleats.zw, 0.03);
  vec2 cores = smoothstep(-0.25, 0.9, 1.0 - thick * thick);
  float mass = dot(cores, max(vec2(0.6, 0.4) + 0.22 * lumps.yx + 0.12 * pleats.wz, 0.05));

  float gathered = exp(1.5 * min(here.y, 0.0));
  float rolled = 0.04 * cap + 0.07 * dot(wraps, vec4(1.0)) + 0.4 * mass;
  emit((silk * (0.08 * trailInk + 0.09 * headInk * gathered) + headInk * rolled) * max(1.0 + 0.15 * water.cloud, 0.0), 0.0, 0.0);
}
