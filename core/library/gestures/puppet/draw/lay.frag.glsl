// Lays the cel on the sheet, in its own colours or as ink. Mark space is the grid's pixels here.
uniform sampler2D celMap;
uniform sampler2D wetMap;
uniform mat3 pixelsToCel;
uniform float entered;   // 0 to 1
uniform float reach;     // of the bleed: the deviation of the wet map
uniform float soaking;   // 0 to 1: lets a bleed too short to draw fade away
uniform float tideLine;
uniform float granulation;
uniform float hides;
uniform vec2 scatter;

const float ABSORPTION = 1.62; // of density, as the eye sees it
const float FULL_COLOUR = 1.2; // the density at which the accent is at its fullest
const float BLACKEST = 0.93;
const float FAINTEST = 0.003;
const float FRONT = 1.55;      // in deviations, from black ink

// Near enough to exp for a small number, and always positive.
float gain(float x) {
  return 1.0 + x + 0.5 * x * x;
}

// Some patches come early and some late, but none is there at 0 and all are whole at 1.
float arrived(Paper paper) {
  if (!isEntering) return 1.0;
  float lead = 0.3 * flowAt(0.9 * sheetPoint + scatter).z + 0.1 * paper.flocs + 0.3 * (0.5 - paper.tooth);
  return clamp(entered + entered * (1.0 - entered) * lead, 0.0, 1.0);
}

// A grey veil round the drawing's own sharp core. It ends at a front that the fibres fray, with a little rim.
vec2 bled(vec2 near, Paper paper) {
  float amount = near.x + near.y;
  // Beside an edge, the blurred tone tells how far off it is. Pale ink counts as further, and so bleeds less.
  float away = steered(reach * max(sqrt(-2.0 * log(min(amount, 0.99))) - 1.1, 0.0)) / (reach * FRONT);
  float outward = away * gain(0.3 * paper.flocs + 0.5 * (paper.tooth - 0.5) - 0.5 * paper.gloss);
  float soft = min(0.12 + 0.6 / reach, 0.5);
  float inked = 1.0 - smoothstep(0.85 - soft, 0.85 + soft, outward);
  float veil = 0.42 * amount + (0.085 + 0.05 * tideLine * smoothstep(0.45, 0.85, outward)) * smoothstep(FAINTEST, 0.05, amount);
  return near / amount * min(veil, 2.5 * amount) * inked * soaking;
}

void layInk(vec4 colour, vec2 point, Paper paper, float shown) {
  vec2 tone = toneOf(colour);
  if (bleeds) {
    vec2 near = textureLod(wetMap, point, 0.0).xy;
    if (near.x + near.y > FAINTEST) {
      vec2 veil = bled(near, paper);
      // Pigment dries along the edge of a wash, and the veil shows only where it is the darker.
      tone += 0.3 * soaking * max(tone - near, 0.0) * (1.0 - tone);
      tone += veil * max(1.0 - (tone.x + tone.y) / (veil.x + veil.y + 0.15), 0.0);
    }
  }
  tone = min(tone, 1.0) * shown;
  float grain = granulation * (0.75 * (0.5 - paper.tooth) + 0.16 * paper.flocs);
  tone = vec2(-log(1.0 - BLACKEST * tone.x) / ABSORPTION, tone.y * (0.55 + 0.45 * tone.y * tone.y));
  tone *= gain(grain * (1.0 - 0.6 * smoothstep(0.7, 1.5, tone.x)));
  emitBoth(tone * vec2(1.0, FULL_COLOUR), 0.0, hides * colour.a * shown * min(strength, 1.0));
}

void main() {
  // Found from the pixel, it is the same to the last bit however the figure was cut into quads.
  vec2 point = (pixelsToCel * vec3(gl_FragCoord.xy, 1.0)).xy;
  vec4 colour = textureLod(celMap, point, 0.0);
  Paper paper = paperHere();
  if (isOwn) emitColour(colour.rgb / max(colour.a, 1e-6), colour.a * arrived(paper), 0.0);
  else layInk(colour, point, paper, arrived(paper));
}
