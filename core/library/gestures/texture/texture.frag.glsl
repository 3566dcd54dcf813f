// A brush goes over a craft's lines: wet where it was loaded, skipping where it ran dry. A pale wash follows it.
// lineMap: the ink, the same a little blurred, the progress at which it comes, and how far inside the outline this is.
// toneMap: the ink blurred widely, the tone of the wash, the progress at which that comes, and the load of the brush.
uniform sampler2D lineMap;
uniform sampler2D toneMap;
uniform float fieldLevel;
uniform float fade;
uniform float dryness;
uniform float bleed;
uniform float wash;
uniform float drySeconds;

const float OUTSIDE = 0.03; // in mark units, as the bake has them
const float DEPTH_RANGE = 0.4;
const float TIP_EDGE = 0.015;
const float ABSORPTION = 2.2;
const float DARKEST = 0.955;

void main() {
  vec4 line = textureLod(lineMap, markPoint + 0.5, fieldLevel);
  vec4 tone = textureLod(toneMap, markPoint + 0.5, fieldLevel);
  Paper paper = paperHere();
  float hollow = 0.5 - paper.tooth;
  float depth = line.a * DEPTH_RANGE - OUTSIDE;
  float load = tone.a;

  // The edge is found where the brush was full, and lost where it was not.
  float lost = fade * (1.0 - smoothstep(0.1, 0.2 + 1.3 * fade, load));
  float kept = mix(1.0, smoothstep(0.0, 0.7 * lost + 1e-3, depth), smoothstep(0.0, 0.12, lost));
  float begun = arrived(line.b, TIP_EDGE);
  float age = ageAt(line.b);
  float dried = smoothstep(0.0, 1.0, age / drySeconds);
  float contact = kept * mix(1.9, 0.5, dryness) * (0.35 + 1.1 * load);
  float cover = line.r * begun * min(caught(contact, paper.tooth), 1.0);

  // Water gathers where lines meet, and creeps out from there.
  float water = bleed * smoothstep(0.25, 0.85, load) * kept * begun * frontAt(age / drySeconds);
  float soaked = water * (2.2 * line.g + 1.3 * tone.r) * exp(0.8 * hollow + 0.4 * paper.flocs);
  float halo = 0.3 * smoothstep(0.04, 0.7, soaked) + 0.45 * water * line.g;

  float washAge = ageAt(tone.b);
  float flooded = smoothstep(0.0, 0.6, washAge / drySeconds);
  float inside = smoothstep(-0.6 * markPixel, 0.6 * markPixel + 0.002, depth) * kept;
  float pooled = tone.g * (1.1 + 1.6 * tone.r) * (1.0 + 0.4 * hollow + 0.16 * paper.flocs);
  float washed = wash * pooled * inside * flooded;

  // Cover is a share of darkness, not of density, so that fine lines keep their value in a small picture.
  float density = -log(1.0 - DARKEST * cover) / ABSORPTION + halo + washed;
  emit(density, min(cover + halo, 1.0) * load * (1.0 - dried), 0.0);
}
