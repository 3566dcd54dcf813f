// A droplet lands a moment after the blot. Only the larger ones hold enough water to grow a halo.
uniform float thirst;
uniform float halo;
uniform float sinceLanding;
uniform float drySeconds;

flat in vec2 dropletCentre;
flat in float dropletRadius;
flat in float dropletStretch;

const float FLIGHT_SECONDS_PER_UNIT = 0.16;
const float SOAK_SECONDS = 1.4;

void main() {
  Paper paper = paperHere();
  float away = length(dropletCentre);
  vec2 heading = dropletCentre / away;
  vec2 offset = markPoint - dropletCentre;
  offset = vec2(dot(offset, heading) / dropletStretch, offset.x * heading.y - offset.y * heading.x);

  float age = sinceLanding - FLIGHT_SECONDS_PER_UNIT * away;
  float radius = dropletRadius * smoothstep(0.0, 0.05, age) + 1e-6;
  vec4 flow = flowAt(7.0 * dropletCentre + 0.085 * offset / (dropletRadius + 0.002));
  float grain = markPixel / sheetPixel;
  float wicked = paper.tooth - 0.5 + 0.8 * (paper.gloss - 0.28);
  float apart = length(offset) * (1.0 + 0.085 * flow.z) - min(1.6 * grain, 0.4 * radius) * wicked;

  float soaked = frontAt(age / SOAK_SECONDS);
  float bleed = radius * soaked * min(thirst * smoothstep(0.002, 0.014, dropletRadius) * (0.6 + 0.35 * sin(900.0 * away)), 1.5);
  float edge = 0.75 * markPixel;
  float soft = edge + 0.7 * bleed;
  // A droplet narrower than a pixel pales instead of shrinking.
  float inked = fadeOut(-soft, soft, apart - radius - 0.45 * bleed * (0.5 + wicked)) * min(1.0, radius * radius / (edge * edge));
  float outward = (apart - radius - bleed * (0.26 * flow.w + 0.3 * wicked)) / (bleed + edge);
  float blur = edge / (bleed + edge);
  float ring = fadeOut(0.7 - blur, 0.95, outward) * smoothstep(0.0, 2.0 * edge, bleed);
  float tone = 1.25 + 0.25 * sin(400.0 * away);
  float density = mix(ring * (0.06 + 0.3 * halo) * (1.0 - 0.7 * wicked), tone, inked * inked);
  emit(density, max(inked, 0.5 * ring) * fadeOut(0.1, 0.7, age / drySeconds), 0.0);
}
