// Paper that no mark touches.
void main() {
  finish(paperColour, ground().shade);
}
