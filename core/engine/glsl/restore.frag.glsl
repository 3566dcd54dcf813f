// Puts back the flattened marks, or bare paper if there are none.
void main() {
  layNothing();
  if (hasDensity) passOnTexel(ivec2(gl_FragCoord.xy), 1.0);
}
