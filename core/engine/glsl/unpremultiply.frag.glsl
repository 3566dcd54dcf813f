// Turns lifted ink into straight alpha, or into a matte.
uniform sampler2D liftedMap;
uniform vec3 inkColour;

out vec4 result;

// Where there is next to nothing, the colour is the ink's, so that no resampling finds a fringe there.
const float FAINTEST = 0.0005;

void main() {
  vec4 lifted = texelFetch(liftedMap, ivec2(gl_FragCoord.xy), 0);
  float alpha = lifted.a - dither(); // less ink where the picture is lighter
  result = isMatte ? vec4(vec3(alpha), 1.0) : vec4((lifted.rgb + FAINTEST * inkColour) / (lifted.a + FAINTEST), alpha);
}
