// Says whether anything lies in one square of a density target. Whatever the other targets hold shows in that one too.
uniform sampler2D densityMap;

out vec4 inkedOut;

void main() {
  ivec2 corner = SIDE * ivec2(gl_FragCoord.xy);
  vec4 sum = vec4(0.0);
  for (int i = 0; i < SIDE * SIDE; i++) sum += abs(texelFetch(densityMap, corner + ivec2(i % SIDE, i / SIDE), 0));
  inkedOut = vec4(any(greaterThan(sum, vec4(0.0))));
}
