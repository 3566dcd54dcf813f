// Lays the banks on the sheet, whose tooth breaks their edges and grains their shadows.
uniform sampler2D banksMap;
uniform float height;

void main() {
  vec2 banks = textureLod(banksMap, vec2(markPoint.x, markPoint.y / height) + 0.5, 0.0).xy;
  float hollow = 0.5 - paperHere().tooth;
  float hidden = banks.x * (1.0 - 0.4 * hollow * (1.0 - banks.x));
  float seen = 1.0 - hidden * min(strength, 1.0);
  // Dense ink looks hardly paler with half of it gone, so the share that shows is squared.
  emit(banks.y * (1.0 + 0.6 * hollow), 0.0, 1.0 - seen * seen);
}
