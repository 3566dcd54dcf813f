// One wet coat, glossy and even at first. As it dries it pales, granulates, gathers at its edges and is overrun by backruns.
uniform float load;
uniform float grade;
uniform float bleed;
uniform float tideLines;
uniform float backruns;
uniform float granulation;
uniform float tideLine;
uniform float drySeconds;
uniform vec2 scatter;

const float PALE = 0.17;
const float FULL = 1.7;
const float TIP_EDGE = 0.006;
const float SPREAD_SECONDS = 2.6;
const float BEAD_SECONDS = 0.3;
const float LARGEST_BACKRUN = 0.78;

// What a backrun leaves of the pigment: it pushes it out of its middle and heaps it along its frilled edge.
float overrun(float clock, float opened, float veins) {
  float front = LARGEST_BACKRUN * backruns * opened + 1e-4;
  float past = clock - front;
  // Toward the wetter side it melts into the wash and leaves no edge.
  float melts = smoothstep(-0.1, 1.5, flowAt(scatter + 0.55 * markPoint).z);
  float blur = 0.003 + 4.0 * markPixel + 0.03 * (1.0 - opened) + 0.07 * melts;
  float within = mix(0.45, 0.8, smoothstep(0.1, 1.0, clock / front)) - 0.2 * veins;
  float ahead = max(past, 0.0);
  float heaped = 1.0 + (1.0 - melts) * (0.6 * exp(-ahead / 0.014) + 0.4 * exp(-ahead / 0.07)) * fadeOut(0.1, 0.22, ahead);
  return mix(1.0, mix(within, heaped, smoothstep(-2.0 * blur, 0.5 * blur, past)), smoothstep(0.0, 0.2, front));
}

// Density and wetness where the brush has been, or where its water may `reach`.
vec2 coated(Fields ink, float contact, float tipEdge, float reach) {
  Paper paper = paperHere();
  float hollow = 0.5 - paper.tooth;
  float depth = ink.wetness;
  float tideMarks = max(ink.laterContact - 1.0, -0.3) * min(ink.contact, 1.0);
  float age = ageAt(ink.sourceClock);
  float drying = age / drySeconds;
  float dried = smoothstep(0.3, 1.0, drying);
  float set = smoothstep(0.02, 0.7, drying);

  float paled = grade < 0.0 ? 1.0 - depth : depth;
  float graded = exp(abs(grade) * (1.4 - 3.5 * paled)) * fadeOut(0.6, 0.95, paled * abs(grade));
  float tide = tideLines * sqrt(tideLine) * set;

  float front = reach * frontAt(age / SPREAD_SECONDS) + 0.7 * markPixel;
  float outward = ink.travelled / front;
  float blur = 0.7 * markPixel / front;
  float soft = clamp(0.9 - 0.55 * tideLine, 0.0, 0.9);
  float soaked = fadeOut(1.0 - soft - blur - 0.04, 1.0 + blur, outward - 0.12 * ink.hair * min(outward, 1.0));
  soaked *= arrived(ink.sourceClock, tipEdge);
  float crept = mix(0.95, 0.36, sqrt(min(outward, 1.0))) + tide * 0.6 * exp(min(ink.travelled - front, 0.0) / (0.002 + markPixel));
  float brushed = min(caught(contact, paper.tooth), 1.0);
  float coat = max(soaked * crept, brushed * max(1.0 + tide * 1.6 * tideMarks, 0.0));

  float opened = smoothstep(0.0, 1.0, frontAt((beatTime - 0.75 * beatDuration) / (0.25 * beatDuration + 0.8 * drySeconds)) * min(2.5 * drying, 1.0));
  if (opened > 0.0 && ink.laterClock < LARGEST_BACKRUN * backruns * opened + 0.22) coat *= overrun(ink.laterClock, opened, ink.hair);
  float settled = 1.0 + granulation * mix(0.35, 1.0, set) * (0.8 * hollow + 0.21 * ink.cloud + 0.16 * paper.flocs);
  float standing = 1.0 + 0.16 * (1.0 - dried) + 0.55 * exp(-max(age, 0.0) / BEAD_SECONDS);
  float density = mix(PALE, FULL, load) * ink.tone * graded * coat * max(settled, 0.1) * standing;
  return vec2(density, soaked * (1.0 - dried));
}

void main() {
  Fields ink = fieldsHere();
  float reach = ink.budget * bleed;
  // Between one pass and the next the clock leaps, and the wet edge needs that much more time to stay smooth.
  float tipEdge = TIP_EDGE + 1.5 * fwidth(ink.clock);
  float contact = ink.contact * arrived(ink.clock, tipEdge);
  vec2 laid = vec2(0.0);
  bool isSoaked = ink.travelled < reach + 2.0 * markPixel && ink.sourceClock < progressReached * (1.0 + tipEdge);
  if (contact > 0.0 || isSoaked) laid = coated(ink, contact, tipEdge, reach);
  emitLoaded(laid.x, smoothstep(0.25, 0.75, ink.wetness), laid.y);
}
