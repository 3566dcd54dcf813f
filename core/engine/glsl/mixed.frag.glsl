// The pigment that the wet sheet has taken from a mark, wherever the water has carried it. It is known on coarse cells,
// so its hairs, its grain and its edge are all made here, at the size of the output.
uniform sampler2D wickMap;
uniform vec4 wickFrame; // the map's repeats to a unit of mark space, then how far its fullest pull goes in `mixMap`
uniform float wetness;
uniform float cellPixel; // one pixel of the target, in cells

const float GRAIN = 0.2;
const float CRISPING = 1.2;
const float FLOCS = 0.04;

void main() {
  Paper paper = paperHere();
  float hollow = 0.5 - paper.tooth;
  // yz: its two pigments, times w: the share of the cell that lies within the water's outline.
  vec4 here = textureLod(mixMap, mixPoint, 0.0);
  // A pixel on a fibre shows what lies toward that fibre's middle, so a slope grows hairs where fibres cross it.
  vec2 pull = 2.0 * textureLod(wickMap, markPoint * wickFrame.xy, 0.0).xy - 1.0;
  vec4 wicked = textureLod(mixMap, mixPoint + pull * wickFrame.zw, 0.0) + 0.02 * here;
  float soft = min(0.05 + 0.55 * cellPixel, 0.45);
  float within = smoothstep(0.5 - soft, 0.5 + soft, here.w * (1.0 + 0.3 * hollow * (1.0 - here.w)));
  vec2 densities = wicked.yz / max(wicked.w, 1e-4);
  // On a steep slope, such as a backrun's rim, the hollows fill first. That keeps it crisp however large it is drawn.
  vec2 slopes = fwidth(here.yz / max(here.w, 0.3)) / cellPixel;
  densities += hollow * min(CRISPING * slopes, densities);
  emitBoth(densities * within * (1.0 + GRAIN * hollow + FLOCS * paper.flocs), wetness * here.x * within, 0.0);
}
