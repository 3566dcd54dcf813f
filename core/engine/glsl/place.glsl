// The start of every vertex shader that draws on the sheet.
uniform mat3 markToSheet;
uniform mat3 sheetToClip;
uniform mat3 sheetToPaper;
uniform mat3 sheetToMix;

out vec2 markPoint;
out vec2 sheetPoint;
out vec2 paperPoint;
out vec2 mixPoint;

// Puts this vertex at a point of mark space.
void place(vec2 point) {
  vec3 onSheet = markToSheet * vec3(point, 1.0);
  markPoint = point;
  sheetPoint = onSheet.xy;
  paperPoint = (sheetToPaper * onSheet).xy;
  mixPoint = (sheetToMix * onSheet).xy;
  gl_Position = vec4((sheetToClip * onSheet).xy, 0.0, 1.0);
}
