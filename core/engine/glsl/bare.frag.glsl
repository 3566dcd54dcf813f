// Paper that no mark touches.
void main() {
  finish(liftsInk ? vec4(0.0) : vec4(paperColour * shading(ground().shade), 1.0), vec4(0.0));
}
