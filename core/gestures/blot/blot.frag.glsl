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
uniform float drySeconds;
uniform vec2 scatter;
uniform mat3 markToSheet;
uniform mat3 sheetToPaper;

const float SOOT = 1.75;
const float LANDING_SECONDS = 0.05;
const float FIBRE_STEP_PIXELS = 2.2;

// About -1 to 1: the sheet's own fibres that lie along the flow. They keep a blot sharp however large it is drawn.
float fibresAlong(vec2 direction, float tooth) {
  vec2 stride = mat2(sheetToPaper) * normalize(mat2(markToSheet) * direction) * FIBRE_STEP_PIXELS / 1080.0;
  for (float back = 1.0; back < 3.5; back++) tooth += textureLod(paperMap, paperPoint - back * stride, paperLevel).g;
  return tooth - 2.05;
}

// A tide line at 0: pigment gathers toward it from within, and stops.
float tide(float past, float width, float blur) {
  return exp(min(past, 0.0) / width) * fadeOut(-blur, blur, past);
}

void main() {
  Fields ink = fieldsHere();
  float damp = dampAt(0.35);
  float left = 1.0 - progressReached;
  float spread = (1.0 - left * sqrt(left)) * smoothstep(0.0, LANDING_SECONDS, ageAt(0.002) + 0.01 * progressReached);
  float front = (inkReach + 0.8 * dampReach * damp) * spread + 1e-6;
  float outward = ink.travelled / front;
  if (outward > 1.3) {
    emit(0.0, 0.0, 0.0);
    return;
  }

  Paper paper = paperHere();
  vec4 flow = flowAt(scatter + 0.3 * markPoint);
  float grain = markPixel / sheetPixel;
  float hollow = 0.5 - paper.tooth;
  float veins = ink.tone - 1.0;
  // Drawn large, the bake's fibres would be a blur: the sheet's take over from them.
  float enlarged = fadeOut(0.0005, 0.0012, grain);
  float hair = ink.hair;
  if (enlarged > 0.0) {
    hair = mix(hair, 0.4 * hair + 0.55 * fibresAlong(markPoint + 0.05 * flow.xy + 1e-6, paper.tooth), enlarged);
    outward -= enlarged * grain * (5.0 * hair + 6.0 * paper.flocs) / front;
  }
  float blur = min(0.8 * markPixel / front, 0.3);
  float parted = smoothstep(0.12, 0.85, spread);
  float drying = (beatTime - beatDuration) / drySeconds;
  float dried = smoothstep(-0.35, 0.5, drying - 0.5 * fadeOut(0.1, 1.0, outward));

  float sootReach = mix(0.2, 1.25, core) * (1.0 + 0.5 * max(1.0 - thirst, 0.0));
  float sootward = mix(outward, ink.clock * (furthest / front), parted * (1.0 - 0.6 * core * core));
  float plume = feathering * parted * (1.0 + 0.6 * damp) * clamp(1.0 + 0.35 * flow.x, 0.3, 1.7);
  sootward = sootward / mix(1.5, sootReach, parted) * (1.0 - plume * (0.42 * veins + 0.1 * hair));
  float soot = fadeOut(0.5 - 0.2 * damp, 1.3 + 0.4 * damp, sootward + 0.03 * ink.cloud);
  soot = mix(0.3 * exp(-1.1 * sootward * sootward), 1.0, soot * soot * soot);

  // The edge is found where the water stopped short, and lost where it carried the ink away along the fibres.
  float lost = max(smoothstep(0.0, 1.5, flow.z + 1.6 * (1.0 - tideLine) + 1.5 * (feathering - 0.5)) * parted, damp);
  float past = outward - 1.0 - feathering * (0.012 * wicking * hair + lost * (0.08 * hair + 0.11 * veins));
  float soft = blur + 0.004 + lost * (0.13 + 0.25 * damp);
  float inked = fadeOut(-1.5 * soft, 0.5 * soft + 0.5 * blur, past);
  float held = rim * tideLine * (1.0 - lost) * mix(0.35, 1.0, dried) * clamp(1.0 + 0.4 * flow.y, 0.2, 2.0);
  float edge = held * (0.5 * exp(min(past, 0.0) / (0.012 + blur)) + 0.2 * exp(min(past, 0.0) / 0.08));
  float rings = tide(outward - 0.84 + 0.05 * flow.w, 0.05, blur + 0.004) * smoothstep(-0.6, 1.0, flow.x);
  rings += tide(outward - 0.68 - 0.04 * flow.z, 0.07, blur + 0.004) * smoothstep(-0.4, 1.2, -flow.x);
  float grey = mix(0.03, 0.42, halo * (0.5 + 0.5 * halo)) * exp(0.3 * flow.w + 0.16 * veins + 0.6 * (0.7 - outward));
  float settled = 1.0 + mix(0.5, 1.0, dried) * (0.36 * hollow + 0.13 * ink.cloud + 0.14 * paper.flocs + 0.13 * hair);
  grey = (grey + edge + 0.16 * rim * dried * (1.0 - damp) * rings) * max(settled, 0.2);

  float runOn = min(fringe * sqrt(thirst) * 0.24 * exp(0.6 * flow.w + 0.25 * flow.y), 0.6);
  runOn = 0.28 * (1.0 - exp(-runOn / 0.2)) * parted * mix(0.7, 1.0, smoothstep(-0.5, 0.6, drying));
  float beyond = outward - 0.98 - runOn;
  float water = fadeOut(-0.012 - blur, 0.0, beyond);
  float stain = water * (1.0 - damp) * min(4.0 * fringe, 1.0) * settled;
  stain *= 0.02 + 0.03 * exp(min(beyond, 0.0) / 0.02) * dried + 0.03 * exp(-max(past, 0.0) / 0.05) + 0.012 * (1.0 - dried);

  float density = mix(stain, mix(grey, SOOT, soot * mix(settled, 1.0, soot)), inked);
  float wetness = max(inked * mix(0.75, 1.0, soot), 0.55 * water) * (1.0 - dried);
  emit(density, wetness, 0.0);
}
