// An even, fixed pattern that keeps a slow ramp from banding when it is rounded to 8 bits. It stays under half a level,
// so a colour that 8 bits hold exactly is left as it is.
const vec2 PLASTIC_STEPS = vec2(0.7548777, 0.5698403);

float dither() {
  return (fract(dot(gl_FragCoord.xy, PLASTIC_STEPS)) - 0.5) * (0.94 / 255.0);
}
