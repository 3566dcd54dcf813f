// A pleated bell of thin ink. Its near and far walls roll back by different amounts, so their folds cross.
const float THINNESS = 0.06;

float wallDensity(vec2 here, float cloud, float facing, vec2 seed) {
  float side = here.x < 0.0 ? -1.0 : 1.0;
  float lean = side * (2.0 * fract(7.0 * grain.x) - 1.0);
  vec2 mirrored = vec2(abs(here.x), here.y);
  vec2 core = vec2(0.66 + 0.06 * facing, -0.1 + 0.06 * facing);
  float angle = roll * (1.0 + 0.5 * lean) * (1.0 + 0.2 * facing) * smoothstep(0.0, 0.5, mirrored.x);
  vec2 from = unroll(mirrored, core, angle, 0.36);
  from.x *= side;

  float down = max(1.0 + from.y / behind, 0.0);
  float reached = min(down, 1.0);
  float width = mix(rootWidth, neckWidth * (0.86 + 0.08 * facing), reached * mix(1.0, reached, 1.5 * grain.y - 0.5));
  float across = clamp(from.x / width, -1.5, 1.5);
  // Equal steps round the bell crowd together toward its sides.
  vec4 pleats = flowAt(seed + vec2(0.2 * across * (1.0 + 0.35 * across * across), 0.016 * down));
  float wall = 1.0 - across * across;
  float tip = max(from.y + 0.15, 0.0) / (0.72 + 0.3 * tilt * facing + 0.035 * pleats.x);
  float skin = wall - tip * tip;

  float lost = smoothstep(-0.6, 1.4, 0.5 * pleats.y + 0.7 * cloud - 0.4 * facing) * smoothstep(-0.9, 0.1, from.y);
  vec4 folds = sheets(vec4(skin, pleats.x - 0.6, pleats.y - 0.5, skin - 0.22 - 0.12 * pleats.y), vec4(0.003 + 0.2 * lost, 0.005, 0.015, 0.005));
  float within = smoothstep(0.0, 0.15 + lost, skin);
  // Ink that is wound in is stretched thin, and little but its edge still shows.
  float unwound = 1.0 - 0.85 * exp(-7.0 * dot(mirrored - core, mirrored - core));
  float detail = resolved(width);
  float pleated = mix(0.65, 0.5 * folds.y + 0.35 * folds.z + 0.45 * max(0.4 + 0.5 * pleats.z, 0.0), detail);
  float hem = 0.16 * folds.w * smoothstep(-0.6, 0.2, from.y) * (1.0 - lost);
  return (0.55 * folds.x * (1.0 - 0.85 * lost) * sqrt(unwound) + (within * pleated + hem) * unwound) * mix(1.2, 0.9, reached) * smoothstep(0.0, 0.22, down)
    * (1.0 - headInk * smoothstep(-1.2, 0.3, from.y));
}

void main() {
  Water water = waterHere();
  float walls = wallDensity(water.point, water.cloud, 1.0, grain) + 0.7 * wallDensity(water.point, water.cloud, -1.0, grain.yx);
  emit(THINNESS * trailInk * walls * max(1.0 + 0.2 * water.cloud, 0.0), 0.0, 0.0);
}
