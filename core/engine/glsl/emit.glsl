// How a mark's fragment shader ends: by calling one of the `emit` functions once.
uniform vec2 pigment; // the beat's strength, as ink or as colour
uniform vec2 secondPigment;
uniform float strength;
uniform bool isInkPale; // than the paper
uniform vec3 tint;
uniform vec3 secondTint;
uniform vec3 traits; // whether it granulates, is opaque, and is the accent
uniform vec3 secondTraits;
uniform vec3 hazeBend;
uniform sampler2D mixMap; // x: the share that the wet sheet has taken over

in vec2 mixPoint;

const float HIDING = 2.2;

// Gives the load that glazes what lies beneath, and the share of that which is hidden.
vec2 layTints(vec2 loads) {
  Paper paper = paperHere();
  // Heavy grains gather in the hollows, until there are enough to fill them all.
  float grain = 0.32 * (0.5 - paper.tooth) + 0.03 * paper.flocs;
  loads *= 1.0 + vec2(traits.x, secondTraits.x) * grain * (1.0 - smoothstep(0.6, 1.2, loads.x + loads.y));
  vec2 bodies = loads * vec2(traits.y, secondTraits.y);
  vec2 glazes = loads - bodies;
  float body = bodies.x + bodies.y;
  float hidden = min((1.0 - exp(-HIDING * body)) / (1.0 - exp(-HIDING)), 1.0);
  vec2 shares = glazes + bodies * hidden / max(body, 1e-6);
  float haze = max(1.0 - abs(2.0 * dot(loads, vec2(traits.z, secondTraits.z)) - 1.0), 0.0);
  laidOut[TINT].rgb = shares.x * tint + shares.y * secondTint + haze * hazeBend;
  return vec2(glazes.x + glazes.y, hidden);
}

// densities: of its pigment, and of its second one. 0.215 shows the pale wash, 0.58 the mid wash, 1.38 full ink. They add.
// wetness: 0 to 1. erases: the share of the marks beneath that it takes away.
void emitBoth(vec2 densities, float wetness, float erases) {
  layNothing();
  float left = isMelting ? 1.0 - textureLod(mixMap, mixPoint, 0.0).x : 1.0;
  densities *= left;
  vec2 loads = densities * vec2(pigment.y, secondPigment.y);
  vec2 laid = hasTint ? layTints(loads) : vec2(loads.x + loads.y, 0.0);
  erases += laid.y * (1.0 - erases);
  laidOut[0] = vec4(dot(densities, vec2(pigment.x, secondPigment.x)), laid.x, mix(wetness * left * min(strength, 1.0), -OPAQUE_MARK, laid.y), erases);
  laidOut[1].a = laidOut[2].a = erases;
}

void emit(float density, float wetness, float erases) {
  emitBoth(vec2(density, 0.0), wetness, erases);
}

// For a brush with two loads: `second` is the share that comes from the second, if it has one.
void emitLoaded(float density, float second, float wetness) {
  emitBoth(density * (hasSecond ? vec2(1.0 - second, second) : vec2(1.0, 0.0)), wetness, 0.0);
}

// Covers what lies beneath with a straight sRGB colour. The gesture must declare that it `covers`.
void emitColour(vec3 colour, float alpha, float wetness) {
  float cover = alpha * min(strength, 1.0);
  emit(0.0, wetness, cover);
  if (hasColour) laidOut[COLOUR].rgb = colour * cover;
}
