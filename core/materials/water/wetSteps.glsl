// The steps that marks on paper share, whatever their bake.

// 0 until the beat's progress comes to a clock, then 1 within `edge` more. All have arrived by the end.
float arrived(float clock, float edge) {
  return clamp((progressReached * (1.0 + edge) - clock) / edge, 0.0, 1.0);
}

// Contact becomes ink only where it presses below the paper's peaks.
float caught(float contact, float tooth) {
  float need = 0.04 + 0.64 * (1.0 - tooth);
  // A pixel that spans several grains averages them, which softens the threshold.
  float spread = 0.07 * clamp(sheetPixel - 1.0, 0.0, 3.0);
  float pressed = smoothstep(need - 0.18 - spread, need + 0.24 + spread, contact) * smoothstep(0.0, 0.14 + spread, contact);
  float grazed = 0.3 * tooth * min(contact, 0.6);
  return mix(grazed, 0.5 + 0.5 * min(contact, 1.0) + 0.08 * clamp(contact - 1.0, 0.0, 2.0), pressed);
}

// The share of its reach that a front has covered: the square root of time at first, easing to rest at 1.
float frontAt(float shareOfTime) {
  float left = 1.0 - clamp(shareOfTime, 0.0, 1.0);
  return sqrt(1.0 - left * left * left);
}

// 1 at `from` and 0 at `to`, for from < to.
float fadeOut(float from, float to, float value) {
  return 1.0 - smoothstep(from, to, value);
}
