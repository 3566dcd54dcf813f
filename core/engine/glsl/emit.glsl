// How a mark's fragment shader ends: by calling one of these once.
layout(location = 0) out vec4 densityOut; // ink, accent, wetness; alpha thins what lies beneath
layout(location = 1) out vec4 colourOut;  // premultiplied sRGB

uniform vec2 pigment; // the beat's strength, as ink or as accent
uniform float strength;
uniform bool isInkPale; // than the paper
uniform vec4 dampChannel; // set while only wetness is being recorded

// density: 0.215 shows the pale wash, 0.58 the mid wash, 1.38 full ink. Densities add.
// wetness: 0 to 1. erases: the share of the marks beneath that it takes away.
void emit(float density, float wetness, float erases) {
  bool recordsDamp = dampChannel != vec4(0.0);
  densityOut = recordsDamp ? wetness * dampChannel : vec4(density * pigment, wetness * min(strength, 1.0), erases);
  colourOut = vec4(0.0, 0.0, 0.0, erases);
}

// Covers what lies beneath with a straight sRGB colour. The gesture must declare that it `covers`.
void emitColour(vec3 colour, float alpha, float wetness) {
  float cover = alpha * min(strength, 1.0);
  emit(0.0, wetness, cover);
  colourOut = vec4(colour * cover, cover);
}
