// Ink soaks across the whole sheet; after the cut, clear water follows it and drives it off the far side.
const float FLOOD = 1.5;

void main() {
  Paper paper = paperHere();
  vec4 lobes = flowAt(markPoint * 0.3 + scatter);
  vec4 frills = flowAt(markPoint * 1.5 + scatter.yx + 0.02 * lobes.xy);
  vec2 source = halfFrame * vec2(scatter.x < 0.5 ? -0.55 : 0.55, 0.45);
  vec2 outward = markPoint - source;
  float away = length(outward) / length(halfFrame + abs(source));
  vec4 rays = flowAt(outward / (length(outward) + 0.25) * 2.2 + 0.018 * frills.xy + scatter);
  float arrival = away * (1.0 + 0.075 * lobes.z) + 0.008 * frills.w + 0.006 * paper.flocs - 0.006 * paper.tooth;
  float share = phase < 0.0 ? phase + 1.0 : phase;
  float behind = mix(-0.05, 1.6, share * (0.55 + 0.45 * share)) - arrival;
  float grain = 1.0 + 0.5 * (0.5 - paper.tooth) + 0.12 * paper.flocs + 0.08 * frills.z;

  float wetted = smoothstep(0.0, 0.004, behind);
  float rim = wetted * exp(-max(behind, 0.0) * 70.0);
  float body = smoothstep(0.03, 0.3, behind + (0.014 * rays.w + 0.012 * frills.z) * wetted);
  if (phase < 0.0) {
    float fringe = 0.018 * smoothstep(-0.035, -0.03, behind);
    emit(fringe + mix(0.2 * wetted * grain + 0.22 * rim, FLOOD, body * body), 0.3 * wetted, body);
  } else {
    float left = (1.0 - body) * (1.0 - body);
    emit(mix(FLOOD, 0.62 * grain * left, wetted) + 0.5 * rim, 0.3 * left, left);
  }
}
