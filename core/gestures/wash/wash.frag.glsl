// One wet coat, glossy and even at first. As it dries it pales, granulates, gathers at its edges and is overrun by backruns.
uniform float grade;
uniform float bleed;
uniform float tideLines;
uniform float backruns;
uniform float granulation;
uniform float tideLine;
uniform float drySeconds;

const float PALE = 0.23;
const float TIP_EDGE = 0.006;
const float SPREAD_SECONDS = 2.6;
const float BEAD_SECONDS = 0.3;

// What a backrun leaves of the pigment: it pushes it out of its middle and heaps it along its frilled edge.
float overrun(float clock, float opened, float veins) {
  float front = 0.78 * backruns * opened + 1e-4;
  float past = clock - front;
  float blur = 0.004 + 4.5 * markPixel + 0.03 * (1.0 - opened);
  float within = mix(0.42, 0.86, smoothstep(0.25, 1.1, clock / front)) - 0.1 * veins;
  float heaped = 1.0 + (0.5 * exp(-max(past, 0.0) / 0.018) + 0.4 * exp(-max(past, 0.0) / 0.08)) * fadeOut(0.85, 1.0, clock);
  return mix(1.0, mix(within, heaped, smoothstep(-2.5 * blur, 0.5 * blur, past)), smoothstep(0.0, 0.2, front));
}

void main() {
  Fields ink = fieldsHere();
  float damp = dampAt(ink.sourceClock);
  float reach = ink.budget * bleed + dampReach * damp;
  float contact = ink.contact * arrived(ink.clock, TIP_EDGE);
  if (contact <= 0.0 && ink.travelled > reach + 2.0 * markPixel) {
    emit(0.0, 0.0, 0.0);
    return;
  }

  Paper paper = paperHere();
  float hollow = 0.5 - paper.tooth;
  float depth = ink.wetness;
  float tideMarks = max(ink.laterContact - 1.0, -0.3) * min(ink.contact, 1.0);
  float age = ageAt(ink.sourceClock);
  float drying = age / drySeconds;
  float dried = smoothstep(0.3, 1.0, drying);
  float set = smoothstep(0.02, 0.7, drying);

  float paled = grade < 0.0 ? 1.0 - depth : depth;
  float graded = mix(1.0, 2.9 * exp(-3.3 * paled) * fadeOut(0.6, 1.0, paled * abs(grade)), abs(grade));
  float tide = tideLines * sqrt(tideLine) * set * (1.0 - damp);

  float front = reach * frontAt(age / SPREAD_SECONDS) + 0.7 * markPixel;
  float outward = ink.travelled / front;
  float blur = 0.7 * markPixel / front;
  float soft = max(0.9 * damp, 0.7 * (1.0 - tideLine));
  float soaked = fadeOut(1.0 - soft - blur - 0.04, 1.0 + blur, outward - 0.12 * ink.hair * min(outward, 1.0));
  soaked *= smoothstep(0.0, 0.04, age);
  float crept = mix(0.9, 0.42, sqrt(min(outward, 1.0))) + tide * 0.75 * exp(min(ink.travelled - front, 0.0) / (0.002 + markPixel));
  float brushed = min(caught(contact, paper.tooth), 1.0);
  float coat = max(soaked * crept, brushed * max(1.0 + tide * 1.3 * tideMarks, 0.0));

  float opened = smoothstep(0.0, 1.0, frontAt((beatTime - 0.75 * beatDuration) / (0.25 * beatDuration + 0.8 * drySeconds)) * min(2.5 * drying, 1.0));
  coat *= overrun(ink.laterClock, opened, ink.hair);
  float settled = 1.0 + granulation * mix(0.35, 1.0, set) * (0.75 * hollow + 0.24 * ink.cloud + 0.25 * paper.flocs);
  float standing = 1.0 + 0.16 * (1.0 - dried) + 0.55 * exp(-max(age, 0.0) / BEAD_SECONDS);
  float density = PALE * ink.tone * graded * coat * max(settled, 0.1) * standing;
  emit(density, soaked * (1.0 - dried), 0.0);
}
