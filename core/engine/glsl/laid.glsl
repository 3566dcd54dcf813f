// What marks are drawn into. The first target holds ink, colour, wetness, and in alpha what is hidden beneath. A shot
// that `hasColour` has another for pictures' own colours, and one that `hasTint` another for its pigments' hues.
uniform sampler2D densityMap;
uniform sampler2D secondMap;
uniform sampler2D thirdMap;

layout(location = 0) out vec4 laidOut[3];

// Opaque pigment is matte, so its share is kept in the channel for wetness, as so many times less than none.
const float OPAQUE_MARK = 64.0;
const int COLOUR = 1;
const int TINT = hasColour ? 2 : 1;

void layNothing() {
  laidOut[0] = laidOut[1] = laidOut[2] = vec4(0.0);
}

// These add a share of what other such targets hold.
void passOnTexel(ivec2 texel, float share) {
  laidOut[0] += share * texelFetch(densityMap, texel, 0);
  if (hasColour || hasTint) laidOut[1] += share * texelFetch(secondMap, texel, 0);
  if (hasColour && hasTint) laidOut[2] += share * texelFetch(thirdMap, texel, 0);
}

void passOn(vec2 point, float share) {
  laidOut[0] += share * textureLod(densityMap, point, 0.0);
  if (hasColour || hasTint) laidOut[1] += share * textureLod(secondMap, point, 0.0);
  if (hasColour && hasTint) laidOut[2] += share * textureLod(thirdMap, point, 0.0);
}
