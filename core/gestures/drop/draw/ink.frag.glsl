// Lays the ink that was drawn aside onto the sheet, under the water line.
uniform sampler2D crispMap;
uniform sampler2D cloudMap;
uniform mat3 sheetToMap;
uniform vec4 reach;
uniform float surfaceY;

void main() {
  vec2 point = (sheetToMap * vec3(sheetPoint, 1.0)).xy;
  float density = textureLod(cloudMap, point, 0.0).r;
  // The veil reaches past everything crisp.
  if (density > 0.0) density += spread(crispMap, point, reach).r;
  emit(density * smoothstep(0.0, 0.004 + markPixel, markPoint.y - surfaceY), 0.0, 0.0);
}
