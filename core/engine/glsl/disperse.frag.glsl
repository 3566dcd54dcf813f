// The mark is rinsed away. It pales where it lies, while threads of water lift its ink and draw it downstream in
// tendrils. Each pixel looks back up the current for the ink that has reached it.
const int STEPS = 4;
const int TAPS = 7;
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
  layNothing();
  Paper paper = paperHere();
  upstream[0] = (sheetPoint - centre) / reach;
  vec2 shift = scatter - 0.07 * gone * CURRENT;
  for (int i = 0; i < STEPS; i++) {
    vec2 field = upstream[i] * 0.17 + shift;
    vec2 velocity = 0.9 * CURRENT + 0.3 * flowAt(field).xy + 0.26 * gone * flowAt(field * 2.4).xy;
    upstream[i + 1] = upstream[i] - velocity / max(1.0, length(velocity)) / float(STEPS);
  }

  // Where a thread came from changes little along it, and so names it.
  vec2 origin = upstream[2];
  vec2 thread = vec2(dot(origin, ACROSS), 0.1 * dot(origin, CURRENT) - 0.06 * gone);
  vec4 broad = flowAt(thread * 0.8 + scatter.yx);
  vec4 fine = flowAt(thread * 2.1 + scatter);
  float swiftness = smoothstep(-1.3, 1.7, 0.85 * broad.x + 0.25 * broad.z + 0.3 * fine.y);

  // The water reaches the downstream side first.
  float lead = clamp(0.45 * dot(upstream[0], CURRENT) + 0.15 * broad.y, -1.0, 1.0);
  float local = clamp(gone + gone * (1.0 - gone) * 0.6 * lead, 0.0, 1.0);

  // Swift threads scour the mark first, and the hollows of the paper hold it longest.
  float held = 1.0 - smoothstep(0.0, mix(0.8, 0.5, swiftness), local);
  takeFrom(sheetPoint, held * held * (1.0 + 1.2 * (1.0 - held) * (0.5 - paper.tooth)));

  // Sheets seen edge-on: fine dark lines that lie along the threads.
  float fold = fine.x + 0.5 * broad.y;
  float width = 0.2 + fwidth(fold);
  float line = 0.2 * width / (width * width + fold * fold);
  float afloat = smoothstep(0.0, 0.2, local) * (1.0 - smoothstep(0.3, 1.0, local));
  float weight = afloat * (0.1 + 0.3 * swiftness + 0.75 * line * (0.3 + swiftness)) / float(TAPS);

  float head = min(1.4 * local, 1.0) * mix(0.22, 1.0, swiftness);
  float tail = head * 0.6 * smoothstep(0.35, 1.0, local);
  // The grain staggers the taps, so that they read as one streak and not as ghost copies.
  for (int tap = 0; tap < TAPS; tap++) {
    float along = (float(tap) + paper.tooth) / float(TAPS);
    takeFrom(alongCurrent(mix(tail, head, along)), weight * (1.6 - 1.2 * along * along));
  }
}
