// A stone rocks onto the paper, and leaves oily paste on the peaks of the tooth and squeezed out at its edges.
// r: distance inside the printing face. g: how much paste the stone holds. b: the progress at which it touches.
uniform sampler2D sealMap;
uniform float reach;
uniform float paste;
uniform float drySeconds;

const float DISTANCE_RANGE = 0.08; // in mark units
const float PRINT = 1.3;

void main() {
  vec3 seal = texture(sealMap, markPoint / (2.0 * reach) + 0.5).rgb;
  Paper paper = paperHere();
  float grain = markPixel / sheetPixel; // one sheet pixel
  float inside = (2.0 * seal.r - 1.0) * DISTANCE_RANGE + grain * (0.9 * (paper.tooth - 0.5) + 0.5 * (paste - 0.6));
  float edge = 0.75 * markPixel;
  float printed = smoothstep(-edge, edge, inside);
  float squeezed = 1.0 - smoothstep(0.004, 0.022, inside);

  float pressed = smoothstep(0.0, 0.35, progressReached * 1.35 - seal.b);
  float load = (seal.g + 0.9 * paste - 0.24 + 0.2 * squeezed) * pressed;
  float softness = 0.07 * clamp(sheetPixel - 1.0, 0.0, 3.0);
  float taken = smoothstep(-0.16 - softness, 0.24 + softness, load - 0.8 * (1.0 - paper.tooth) - 0.08);
  float film = mix(0.17, 1.0, taken) * (0.42 + 0.46 * min(load, 1.15) + 0.06 * paper.flocs + 0.16 * (paper.tooth - 0.5)) * min(4.0 * pressed, 1.0);

  // Oil seeps a hair's breadth past the print as it sets.
  float set = smoothstep(0.0, 1.0, ageAt(0.2) / drySeconds);
  float oil = 0.03 * set * smoothstep(-0.02, 0.0, inside + 0.004 * paper.flocs);
  emit(PRINT * film * printed + oil * (1.0 - printed), 0.35 * printed * pressed * (1.0 - set), 0.0);
}
