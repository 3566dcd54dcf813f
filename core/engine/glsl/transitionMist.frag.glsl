// A bank of fog rises across the frame, and thins away behind itself.
void main() {
  vec2 drifted = markPoint * vec2(0.2, 0.62) + scatter - vec2(0.035, -0.012) * phase;
  vec4 broad = flowAt(drifted);
  vec4 wisps = flowAt(drifted * vec2(1.7, 2.6) + 0.018 * broad.xy - vec2(0.03, 0.0) * phase);
  vec2 inFrame = markPoint / halfFrame;
  float sweep = (0.16 * inFrame.y - 0.1 * inFrame.x) * -sign(phase);
  float lead = clamp(sweep + 0.17 * broad.z + 0.09 * wisps.w + 0.02 * paperHere().flocs, -0.45, 0.45);
  float fog = smoothstep(0.0, 0.7, (1.0 - abs(phase)) * 1.64 - 0.45 + lead);
  float clear = 1.0 - fog;
  emit(0.0, 0.0, 1.0 - clear * (0.3 + 0.7 * clear));
}
