// The ring of the bake that lends its veins: its inner radius against the ink's reach, and its breadth in doublings.
const float LENDER_RADIUS = 0.36;
const float LENDER_OCTAVES = 1.3;

// The blot's own veins again, about four times finer. Raising a point to the fourth power, as a complex number, keeps
// them running outward; two readings overlap so that neither shows where it starts again.
float finerVeins(vec2 point, float inkReach) {
  float away = length(point) + 1e-5;
  vec2 turned = point / away;
  turned = vec2(turned.x * turned.x - turned.y * turned.y, 2.0 * turned.x * turned.y);
  turned = vec2(turned.x * turned.x - turned.y * turned.y, 2.0 * turned.x * turned.y);
  float phase = 4.0 * log2(away) / LENDER_OCTAVES;
  float cellsPerPixel = float(textureSize(laidMap, 0).x) * markToField[0][0] * markPixel;
  float level = floor(max(0.0, log2(2.2 * inkReach * cellsPerPixel / away)));
  float veins = 0.0;
  for (float reading = 0.0; reading < 1.0; reading += 0.5) {
    float share = fract(phase + reading);
    vec2 lender = turned * LENDER_RADIUS * inkReach * exp2(share * LENDER_OCTAVES);
    float lent = 2.0 * textureLod(laidMap, (markToField * vec3(lender, 1.0)).xy, level).z - 0.93;
    veins += lent * sqrt(max(0.0, 1.0 - abs(2.0 * share - 1.0)));
  }
  return veins;
}
