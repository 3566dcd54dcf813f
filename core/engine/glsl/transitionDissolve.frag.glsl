// The ink sinks into the paper, patch by patch and from the peaks of the tooth first.
void main() {
  Paper paper = paperHere();
  float hidden = smoothstep(0.0, 1.0, 1.0 - abs(phase));
  float uneven = 0.3 * flowAt(markPoint * 0.45 + scatter).z + 0.1 * paper.flocs + 0.35 * (paper.tooth - 0.5);
  float left = clamp(1.0 - hidden - hidden * (1.0 - hidden) * uneven, 0.0, 1.0);
  emit(0.0, 0.0, 1.0 - left * (0.45 + 0.55 * left));
}
