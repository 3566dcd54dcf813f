// The mark is wetted again: its core pales while a grainy veil creeps out of it, then both sink into the paper.
const int TAPS = 7;
const float GOLDEN_ANGLE = 2.39996;
const mat2 TURN = mat2(cos(GOLDEN_ANGLE), sin(GOLDEN_ANGLE), -sin(GOLDEN_ANGLE), cos(GOLDEN_ANGLE));

void main() {
  layNothing();
  Paper paper = paperHere();
  vec4 flow = flowAt(sheetPoint * 0.9 + scatter);
  // Some patches go early and some linger, but all are whole at 0 and gone at 1.
  float local = clamp(gone + gone * (1.0 - gone) * (0.3 * flow.z + 0.12 * paper.flocs), 0.0, 1.0);
  float left = 1.0 - local;
  float core = left * left * left * (1.0 + 1.5 * local * (0.5 - paper.tooth));
  float veil = (left * left - left * left * left) * (1.25 + 0.7 * (0.5 - paper.tooth) + 0.25 * paper.flocs);

  takeFrom(sheetPoint, core);
  // The grain turns the taps, so that they read as creep through fibres and not as ghost copies.
  float angle = 9.0 * paper.tooth + 14.0 * paper.shade;
  vec2 arm = vec2(cos(angle), sin(angle)) * reach * sqrt(local) * clamp(0.62 + 0.16 * flow.w + 0.2 * paper.flocs, 0.1, 1.0);
  for (int tap = 0; tap < TAPS; tap++) {
    takeFrom(sheetPoint + arm * (float(tap) + 1.0) / float(TAPS), veil / float(TAPS));
    arm = TURN * arm;
  }
}
