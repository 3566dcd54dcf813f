// Lays marks through a matte. Its ink is 1 or more in its body, so only its thin edges let part through.
uniform sampler2D matteMap;

void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy);
  vec4 matte = texelFetch(matteMap, texel, 0);
  float cover = min(max(smoothstep(0.0, 1.0, matte.x + matte.y), matte.a), 1.0);
  layNothing();
  passOnTexel(texel, isInverted ? 1.0 - cover : cover);
}
