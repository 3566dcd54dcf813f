// The mark is rinsed away: each pixel looks back up the current to find the ink that reached it.
const int STEPS = 4;
const vec2 CURRENT = vec2(0.5, -0.28);

void main() {
  densityOut = vec4(0.0);
  colourOut = vec4(0.0);
  float eddies = 0.085 / reach;
  vec2 origin = (sheetPoint - centre) * eddies + scatter;
  // The water reaches the downstream side first.
  float lead = clamp(dot(sheetPoint - centre, CURRENT) / reach * 0.5 + 0.22 * flowAt(origin * 0.7).z, -1.0, 1.0);
  float local = clamp(gone + gone * (1.0 - gone) * 0.8 * lead, 0.0, 1.0);
  float stride = reach * local * (0.35 + 0.65 * local) * 0.62 / float(STEPS);

  vec2 point = sheetPoint;
  vec2 velocity = vec2(0.0);
  for (int i = 0; i < STEPS; i++) {
    vec2 field = (point - centre) * eddies + scatter + vec2(0.012, 0.02) * float(i) * gone;
    velocity = CURRENT + 0.6 * flowAt(field).xy + 0.22 * flowAt(field * 2.6).xy;
    velocity /= max(1.0, length(velocity) / 1.6);
    point -= velocity * stride;
  }

  // Ridges of a noise that rides with the ink are stretched into tendrils by the same current.
  vec4 carried = flowAt((point - centre) * eddies * vec2(0.9, 2.0) + scatter.yx);
  float fold = 0.8 * carried.x + 0.25 * carried.z;
  float width = 0.1 + fwidth(fold);
  float tendril = width / (width + 9.0 * fold * fold) * 0.1 / width;
  float fine = carried.y + 0.2 * carried.w - 0.5;
  tendril += 0.5 * 0.02 / (0.02 + fwidth(fine) * 0.3 + fine * fine);
  float left = 1.0 - local;
  float weight = mix(left * left * left, left * (0.1 * left + 0.85 * tendril), smoothstep(0.0, 0.75, local));

  takeFrom(point, 0.5 * weight);
  takeFrom(point + velocity * stride * 0.22, 0.3 * weight);
  takeFrom(point + velocity * stride * 0.5, 0.2 * weight);
}
