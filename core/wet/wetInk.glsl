// Reads a wet bake, and holds the steps that marks on paper share.
uniform sampler2D clockMap;
uniform sampler2D laidMap;
uniform sampler2D soakMap;
uniform mat3 markToField;
uniform float fieldLevel;
uniform float furthest;
uniform float dampReach; // how much further ink runs on damp paper, in mark units

struct Fields {
  float clock;        // progress at first contact
  float laterClock;   // and at a later pass
  float sourceClock;  // and at the contact that this spot's water came from
  float travelled;    // how far that water came, in mark units
  float contact;      // about 1 fills the tooth
  float laterContact;
  float tone;         // density of the ink laid here
  float wetness;
  float budget;       // how far the water can go, in mark units
  float sourceTone;
  float hair;         // above 0 on fibres that wick ahead of the front
  float cloud;        // the patch's flocs, from -4 to 4, with whatever the bake added to them
};

Fields fieldsHere() {
  vec2 point = (markToField * vec3(markPoint, 1.0)).xy;
  vec4 clocks = textureLod(clockMap, point, 0.0);
  vec4 laid = textureLod(laidMap, point, fieldLevel) * vec4(3.0, 3.0, 2.0, 1.0);
  vec4 soak = textureLod(soakMap, point, fieldLevel);
  return Fields(
    clocks.x, clocks.y, clocks.z, steered(clocks.w * furthest),
    laid.x, laid.y, laid.z, laid.w,
    soak.x * soak.x * furthest, 2.0 * soak.y, 2.0 * soak.z - 1.0, 8.0 * soak.w - 4.0
  );
}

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
