// A black drop parts into three fronts: soot stalls first, in veins; thin ink dries to a rim; clear water runs on.
uniform float core;
uniform float halo;
uniform float feathering;
uniform float rim;
uniform float fringe;
uniform float thirst;
uniform float tideLine;
uniform float wicking;
uniform float inkReach;
uniform float waterReach; // against the ink's: nothing shows further out
uniform float spread; // the share of the ink's reach covered so far
uniform float parted; // from 0, while all is black, to 1 once the fronts have drawn apart
uniform float drying; // 0 as the beat ends, 1 when it is dry
uniform vec2 scatter;
uniform bool isColoured;

const float SOOT = 1.55;
const float COLOURED = 1.1;

// A tide line at 0: pigment gathers toward it from within, and stops.
float tide(float past, float width, float blur) {
  return exp(min(past, 0.0) / width) * fadeOut(-blur, blur, past);
}

// Density and wetness, `outward` of the way from the centre to the ink's front.
vec2 soak(Fields ink, float outward, float front) {
  Paper paper = paperHere();
  vec4 flow = flowAt(scatter + 0.3 * markPoint);
  float grain = markPixel / sheetPixel;
  float hollow = 0.5 - paper.tooth;
  float veins = ink.tone - 1.0;
  // Drawn large, the bake's fibres would be a blur: finer veins and the sheet's own tooth take over from them.
  float enlarged = fadeOut(0.0004, 0.0011, grain);
  float hair = ink.hair;
  if (isEnlarged && enlarged > 0.0) {
    float finer = finerVeins(markPoint + 0.012 * flow.xy, inkReach);
    hair = mix(hair, 0.25 * hair + 0.75 * finer - 0.9 * hollow + 0.9 * (paper.gloss - 0.28), enlarged);
    veins = mix(veins, 0.7 * veins + 0.2 * finer, enlarged);
    outward -= enlarged * grain * (6.0 * hair + 6.0 * paper.flocs) / (front + 40.0 * grain);
  }
  float blur = min(0.8 * markPixel / front, 0.3);
  float dried = smoothstep(-0.35, 0.5, drying - 0.5 * fadeOut(0.1, 1.0, outward));

  float sootReach = (0.18 + core * (0.6 + 0.75 * core)) * (1.0 + 0.5 * max(1.0 - thirst, 0.0));
  float sootward = mix(outward, ink.clock * (furthest / front), parted * (1.0 - 0.6 * core * core));
  // Colours are heavier than soot: they hardly run in veins, which in red would look like blood.
  float plume = (isColoured ? 0.35 : 0.9) * feathering * parted * clamp(0.9 + 0.45 * flow.x, 0.25, 1.6);
  sootward = sootward / mix(1.5, sootReach, parted) * (1.0 - plume * (0.42 * veins + 0.16 * hair));
  float soot = fadeOut(0.68, 1.32, sootward + 0.04 * ink.cloud - 0.07 * hollow);
  float collar = fadeOut(-0.03 - blur, 0.03 + blur, sootward - 1.3 - 0.1 * flow.w) * smoothstep(-0.3, 1.0, -flow.x);
  soot = mix(0.22 * exp(-0.9 * sootward * sootward) + 0.07 * collar * parted, 1.0, soot * soot * soot);

  // The edge is found where the water stopped short, and lost where it carried the ink away along the fibres.
  float downhill = dot(markPoint, normalize(scatter - 0.5 + 1e-4)) / front + 0.3 * flow.z + 0.3 * flow.y;
  float lost = smoothstep(0.3, 1.3, downhill + 1.8 * (1.0 - tideLine) + 1.2 * (feathering - 0.5)) * parted;
  float past = outward - 1.0 - feathering * (0.012 * wicking * hair + lost * (0.08 * hair + 0.11 * veins));
  float soft = blur + 0.004 + lost * 0.13;
  float inked = fadeOut(-1.5 * soft, 0.5 * soft + 0.5 * blur, past) * fadeOut(1.18, 1.29, outward);
  float held = rim * tideLine * (1.0 - lost) * mix(0.35, 1.0, dried) * clamp(1.0 + 0.4 * flow.y, 0.2, 2.0);
  float edge = held * (0.5 * exp(min(past, 0.0) / (0.012 + blur)) + 0.2 * exp(min(past, 0.0) / 0.08));
  float rings = tide(outward - 0.84 + 0.05 * flow.w, 0.05, blur + 0.004) * smoothstep(-0.6, 1.0, flow.x);
  rings += tide(outward - 0.68 - 0.04 * flow.z, 0.07, blur + 0.004) * smoothstep(-0.4, 1.2, -flow.x);
  float grey = mix(0.03, 0.38, halo * (0.5 + 0.5 * halo)) * exp(0.3 * flow.w + 0.12 * veins + 0.6 * (0.7 - outward));
  float settled = 1.0 + mix(0.5, 1.0, dried) * (0.36 * hollow + 0.13 * ink.cloud + 0.14 * paper.flocs + 0.13 * hair);
  grey = (grey + edge + 0.22 * rim * dried * rings) * max(settled, 0.2);

  float runOn = min(fringe * sqrt(thirst) * 0.24 * exp(0.45 * flow.w + 0.45 * flow.x), 0.6);
  runOn = 0.28 * (1.0 - exp(-runOn / 0.2)) * parted * mix(0.7, 1.0, smoothstep(-0.5, 0.6, drying));
  float beyond = outward - 0.98 - runOn;
  float water = fadeOut(-0.012 - blur, 0.0, beyond);
  float stain = water * min(4.0 * fringe, 1.0) * settled;
  stain *= 0.02 + 0.03 * exp(min(beyond, 0.0) / 0.02) * dried + 0.03 * exp(-max(past, 0.0) / 0.05) + 0.012 * (1.0 - dried);

  float density = mix(stain, mix(grey, isColoured ? COLOURED : SOOT, soot * mix(settled, 1.0 + 0.08 * flow.w, soot)), inked);
  float wetness = max(inked * mix(0.75, 0.9 - 0.25 * enlarged, soot), 0.55 * water) * (1.0 - dried);
  return vec2(density, wetness);
}

void main() {
  Fields ink = fieldsHere();
  float front = inkReach * spread + 1e-6;
  vec2 laid = vec2(0.0);
  if (ink.travelled < waterReach * front) laid = soak(ink, ink.travelled / front, front);
  emit(laid.x, laid.y, 0.0);
}
