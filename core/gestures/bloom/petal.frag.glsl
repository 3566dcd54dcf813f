// A pleated bell of thin ink. Its near and far walls end in hems of their own, which roll up at its sides.
const float THINNESS = 0.055;

void main() {
  Water water = waterHere();
  vec2 here = water.point;
  float lean = sign(here.x) * (2.0 * fract(7.0 * grain.x) - 1.0);
  vec2 mirrored = vec2(abs(here.x), here.y);
  vec2 core = vec2(neckWidth + 0.04, -0.02);
  vec2 from = unroll(mirrored, core, roll * (1.0 + 0.6 * lean) * smoothstep(0.0, 0.4, mirrored.x), 0.21 + 0.04 * lean);
  // Ink that is wound in is stretched thin, and only its edge still shows.
  float unwound = 1.0 - 0.8 * exp(-9.0 * dot(mirrored - core, mirrored - core));
  from.x *= sign(here.x);

  float down = max(1.0 + from.y / behind, 0.0);
  float width = mix(rootWidth, neckWidth, down * mix(1.0, down, 1.3 * grain.y - 0.2));
  float across = clamp(from.x / max(width, 0.01), -1.5, 1.5);
  // Equal steps round the bell crowd together toward its sides.
  float around = across * (1.0 + 0.35 * across * across);
  vec4 pleats = flowAt(grain + vec2(0.26 * around, 0.028 * down));
  float wall = 1.0 - across * across;
  float oval = sqrt(max(wall + 0.03, 0.0));
  vec2 hems = oval * (vec2(1.0, -1.0) * tilt * neckWidth + 0.05 * pleats.xy) + 0.1 - from.y;

  vec2 lost = smoothstep(-0.9, 1.1, vec2(lean, -lean) * abs(across) + 0.35 * pleats.yx + 0.6 * water.cloud);
  vec2 hemmed = smoothstep(vec2(0.0), 0.03 + 0.7 * lost, hems);
  vec4 folds = sheets(vec4(wall, pleats.x - 0.6, pleats.y - 0.5, -pleats.x - 0.9), vec4(0.004, 0.006, 0.02, 0.01));
  vec4 lips = sheets(vec4(hems, hems - 0.09 - 0.04 * pleats.yx), vec4(0.002 + 0.05 * lost, 0.003 + 0.05 * lost));
  float within = smoothstep(0.0, 0.12, wall) * unwound;
  vec2 threads = max(0.4 + 0.35 * pleats.zw, 0.0);
  float near = hemmed.x * (0.36 * folds.x + within * (0.45 * folds.y + 0.3 * folds.w + 0.5 * threads.x));
  float far = hemmed.y * (0.36 * folds.x + within * (0.35 * folds.z + 0.4 * threads.y));
  float rolled = within * dot(lips * (1.0 - lost.xyxy), vec4(0.3, 0.22, 0.12, 0.08)) * smoothstep(0.55, 0.95, down);
  float density = trailInk * (near + far) * mix(1.5, 0.7, min(down, 1.0)) * smoothstep(0.0, 0.3, down) + headInk * rolled;
  emit(THINNESS * density * max(1.0 + 0.2 * water.cloud, 0.0), 0.0, 0.0);
}
