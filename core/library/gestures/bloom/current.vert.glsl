uniform float waterSide;

in vec2 position;
out vec2 markPoint;

void main() {
  markPoint = 0.5 * waterSide * position;
  gl_Position = vec4(position, 0.0, 1.0);
}
