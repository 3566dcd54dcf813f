// Turns lifted ink into straight alpha or a matte, or lays it over a checkerboard.
uniform sampler2D liftedMap;
uniform vec3 inkColour;
uniform vec3 paperColour;
uniform float checkPixels;

out vec4 result;

// Where there is next to nothing, the colour is the ink's, so that no resampling finds a fringe there.
const float FAINTEST = 0.0005;

// Pale ink would be lost on the usual light squares.
float checkerboard() {
  vec2 square = floor(gl_FragCoord.xy / checkPixels);
  float isOdd = mod(square.x + square.y, 2.0);
  return dot(inkColour - paperColour, vec3(1.0)) > 0.0 ? mix(0.16, 0.24, isOdd) : mix(0.97, 0.84, isOdd);
}

void main() {
  vec4 lifted = texelFetch(liftedMap, ivec2(gl_FragCoord.xy), 0);
  float alpha = lifted.a - dither(); // less ink where the picture is lighter
  result = isMatte ? vec4(vec3(alpha), 1.0) : vec4((lifted.rgb + FAINTEST * inkColour) / (lifted.a + FAINTEST), alpha);
  if (hasChecks && !isMatte) result = vec4(lifted.rgb + (1.0 - lifted.a) * checkerboard(), 1.0);
}
