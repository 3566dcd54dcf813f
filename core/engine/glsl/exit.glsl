// What both exits share: the mark, drawn alone beforehand, can be read anywhere on the sheet.
uniform mat3 sheetToGrid;
uniform float gone;    // 0 to 1
uniform float reach;   // the furthest that pigment travels, in sheet units
uniform vec2 scatter;  // the beat's own corner of the flow field
uniform vec2 centre;

void takeFrom(vec2 onSheet, float weight) {
  passOn((sheetToGrid * vec3(onSheet, 1.0)).xy, weight);
}
