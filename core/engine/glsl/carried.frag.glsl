// Lays a group's marks, painted in one pose, where the group now is.
uniform mat3 pixelToCel;

void main() {
  layNothing();
  // Found from the pixel, it is the same to the last bit however the damaged tiles were cut into quads.
  passOn((pixelToCel * vec3(gl_FragCoord.xy, 1.0)).xy, 1.0);
}
