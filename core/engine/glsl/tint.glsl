// Turns the summed tints of `paints.ts` back into colours.
uniform vec3 paperBands;
uniform bool isInkPale;
uniform vec3 inkColour;

const float BLUE_IN_GREEN = 0.3;
const float SRGB_OFFSET = 0.055;

vec3 tinted(vec3 tint) {
  vec3 bands = isInkPale ? paperBands + tint : exp(paperBands + tint) - SRGB_OFFSET;
  bands.g = (bands.g - BLUE_IN_GREEN * bands.b) / (1.0 - BLUE_IN_GREEN);
  return clamp(bands, 0.0, 1.0);
}

// Ink and colour, each as it would show alone on the paper, together. They meet as they do in `inkRamp.ts`.
vec3 together(vec3 inked, vec3 colour, float load) {
  if (isInkPale) return min(colour + (inked - paperColour) * (1.0 - load), max(colour, inkColour));
  vec3 filtered = (inked + SRGB_OFFSET) * (colour + SRGB_OFFSET) / (paperColour + SRGB_OFFSET) - SRGB_OFFSET;
  return max(filtered, min(inkColour, mix(inked, colour, load)));
}
