// Lays the ink that was drawn aside onto the sheet, under the water line.
uniform sampler2D crispMap;
uniform sampler2D cloudMap;
uniform mat3 sheetToMap;
uniform vec4 reach;
uniform bool isOversampled;
uniform float surfaceY;

const float SHOULDER = 0.55;

void main() {
  vec2 point = (sheetToMap * vec3(sheetPoint, 1.0)).xy;
  float density = textureLod(cloudMap, point, 0.0).r;
  // The veil reaches past everything crisp.
  if (density > 0.0) {
    if (isOversampled) density += spread(crispMap, point, reach).r;
    else density += 0.5 * (textureLod(crispMap, point + reach.xy, 0.0).r + textureLod(crispMap, point - reach.xy, 0.0).r);
  }
  // Film has a shoulder: without one, all that is inside a core would be lost in black.
  density *= inversesqrt(1.0 + SHOULDER * density);
  emit(density * smoothstep(0.0, 0.004 + markPixel, markPoint.y - surfaceY), 0.0, 0.0);
}
