// Adds one layer's optical density: crisp in the first channel, to be blurred in the second.
in vec4 optics;
in float blur;

out vec2 result;

const vec2 STREAK_RATES = vec2(3.1, 8.3);
const vec2 STREAK_DEPTHS = vec2(0.3, 0.2);

void main() {
  float facing = abs(optics.x);
  vec2 change = fwidth(optics.xw);
  // Light crosses 1 / facing of a sheet. One of some thickness peaks just inside its fold and falls again at the very
  // edge, which draws the hairline. Widening that by a pixel stops it beading.
  float pixel = min(change.x, 0.5);
  float sheet = (facing + 0.04 + 0.6 * pixel) / (facing * facing + optics.z + pixel * pixel);
  vec2 streaks = 4.0 * abs(fract(optics.w * STREAK_RATES) - 0.5) - 1.0;
  sheet *= 1.0 + dot(streaks, STREAK_DEPTHS * max(1.0 - 2.8 * change.y * STREAK_RATES, 0.0));
  result = max(optics.y, 0.0) * sheet * vec2(1.0 - blur, blur);
}
