// Says whether anything lies in one square of a density target.
uniform sampler2D densityMap;
uniform sampler2D colourMap;

out vec4 inkedOut;

void main() {
  ivec2 corner = SIDE * ivec2(gl_FragCoord.xy);
  vec4 sum = vec4(0.0);
  for (int i = 0; i < SIDE * SIDE; i++) {
    ivec2 texel = corner + ivec2(i % SIDE, i / SIDE);
    sum += abs(texelFetch(densityMap, texel, 0));
    if (hasColour) sum += abs(texelFetch(colourMap, texel, 0));
  }
  inkedOut = vec4(any(greaterThan(sum, vec4(0.0))));
}
