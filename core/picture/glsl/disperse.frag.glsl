// The mark is rinsed away. Each pixel looks back up the current for the ink that has reached it; neighbouring
// threads of water run at different speeds, which combs the mark into tendrils.
const int STEPS = 4;
const vec2 CURRENT = vec2(0.82, -0.57);
const vec2 ACROSS = vec2(0.57, 0.82);

vec2 upstream[STEPS + 1];

// A smooth line through the steps: 0 is here, 1 the furthest that ink comes from.
vec2 alongCurrent(float share) {
  float rest = 1.0 - share;
  vec2 near = rest * rest * upstream[0] + 4.0 * rest * share * upstream[1] + 6.0 * share * share * upstream[2];
  return centre + reach * (rest * rest * near + share * share * share * (4.0 * rest * upstream[3] + share * upstream[4]));
}

void main() {
  densityOut = vec4(0.0);
  colourOut = vec4(0.0);
  upstream[0] = (sheetPoint - centre) / reach;
  vec2 shift = scatter - 0.05 * gone * CURRENT;
  for (int i = 0; i < STEPS; i++) {
    vec2 field = upstream[i] * 0.15 + shift;
    vec2 velocity = 0.9 * CURRENT + 0.5 * flowAt(field).xy + 0.34 * gone * flowAt(field * 2.7).xy;
    upstream[i + 1] = upstream[i] - velocity / max(1.0, length(velocity)) / float(STEPS);
  }

  // Where a thread came from changes little along it, and so names it.
  vec2 origin = 0.5 * (upstream[2] + upstream[STEPS]);
  vec2 thread = vec2(dot(origin, ACROSS), 0.09 * dot(origin, CURRENT));
  vec4 broad = flowAt(thread * 0.7 + scatter.yx);
  vec4 fine = flowAt(thread * 2.3 + scatter);
  float swiftness = smoothstep(-1.9, 1.9, 0.8 * broad.x + 0.35 * broad.z + 0.3 * fine.y);

  // The water reaches the downstream side first.
  float lead = clamp(0.45 * dot(upstream[0], CURRENT) + 0.15 * broad.y, -1.0, 1.0);
  float local = clamp(gone + gone * (1.0 - gone) * 0.6 * lead, 0.0, 1.0);
  float carried = smoothstep(-0.12, 1.0, local) * min(8.0 * local, 1.0) * mix(0.06, 1.0, swiftness);

  // Sheets seen edge-on: fine dark lines that lie along the threads.
  float fold = fine.x + 0.5 * broad.y;
  float width = 0.25 + fwidth(fold);
  float line = 0.25 * width / (width * width + fold * fold);
  float loosened = smoothstep(0.03, 0.55, local);
  float left = 1.0 - smoothstep(0.15, 1.0, local);
  float weight = left * mix(1.0, (0.1 + 0.3 * left) * (1.0 + 0.35 * fine.w) + 0.7 * line, loosened);

  takeFrom(alongCurrent(carried), 0.3 * weight);
  takeFrom(alongCurrent(carried * 0.9), 0.25 * weight);
  takeFrom(alongCurrent(carried * 0.78), 0.2 * weight);
  takeFrom(alongCurrent(carried * 0.64), 0.15 * weight);
  takeFrom(alongCurrent(carried * 0.48), 0.1 * weight);
}
