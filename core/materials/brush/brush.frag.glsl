// Bristles catch the tooth; where they were wet, ink then creeps out in a dark core, a pale wash and a fringe of water.
uniform float bleed;
uniform float tideLine;
uniform float spreadSeconds;
uniform float drySeconds;

const float TIP_EDGE = 0.004;
const float CORE = 0.56;
const float WASH = 0.17;
const float RIM = 0.76;
const float LEAST_BLEED = 0.001;
const float SMALL_BLEED = 0.009;

void main() {
  Fields ink = fieldsHere();
  Paper paper = paperHere();
  float hollow = 0.5 - paper.tooth;

  float first = ink.contact * arrived(ink.clock, TIP_EDGE);
  float later = ink.laterContact * arrived(ink.laterClock, TIP_EDGE);
  float laid = ink.tone * caught(first, paper.tooth);
  if (later > 0.0) {
    float under = caught(first, paper.tooth);
    laid += 1.2 * (caught(first + later, paper.tooth) - under + 0.5 * caught(later, paper.tooth) * under);
  }
  laid *= 1.0 + 0.1 * paper.flocs + 0.22 * hollow;

  float reach = ink.budget * bleed;
  float wetness = 0.0;
  if (max(ink.travelled, LEAST_BLEED) < reach || ink.wetness > 0.0) {
    float age = ageAt(ink.sourceClock);
    float dried = smoothstep(0.1, 1.0, age / drySeconds);
    float soaked = clamp(age / 0.03, 0.0, 1.0) * smoothstep(LEAST_BLEED, SMALL_BLEED, reach);
    // Dividing by the front's progress carries the whole profile outward, where a time threshold would only wipe it on.
    float front = reach * frontAt(age / spreadSeconds) + 1e-6;
    float outward = min(ink.travelled / front, 2.0);
    float blur = min(0.7 * markPixel / front, 0.2);
    float hairy = outward - 0.11 * ink.hair;

    float core = fadeOut(0.1 * CORE, CORE, hairy);
    float rim = tideLine * 0.1 * (0.2 + 0.8 * dried) * exp(min(outward - RIM, 0.0) * 13.0);
    float body = mix(WASH * (2.1 - 1.9 * outward), 1.0, core * core) + rim;
    // Past the rim only hairs carry ink, paling toward their tips; a crisp threshold turns them into thorns.
    float tips = fadeOut(0.5, 0.9, hairy);
    float soft = 0.11 + blur;
    float inked = mix(1.1 * WASH * tips * tips, body, fadeOut(RIM - soft, RIM + 0.02 + blur, outward));
    float water = fadeOut(0.94 - blur, 1.0, outward);
    float fringe = mix(0.035, 0.016 + 0.014 * smoothstep(0.86, 0.96, outward), dried);
    float granulation = max(0.3, 1.0 + (0.11 + 0.44 * min(3.0 * outward, 1.0)) * (0.85 * hollow + 0.42 * ink.cloud + 0.3 * ink.hair));
    laid = max(laid, min(ink.sourceTone, 1.3) * granulation * (inked + fringe) * water * soaked);
    wetness = max(ink.wetness * min(first + later, 1.0), 0.45 * water * soaked) * (1.0 - dried);
  }
  // The hairs at the tip lay the darker tones, and the belly has the paler side of the stroke, and its bleed.
  emitLoaded(laid, fadeOut(0.75, 1.4, ink.tone * mix(0.7, 1.0, min(ink.contact, 1.0))), wetness);
}
