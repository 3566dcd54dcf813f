// For a mark's own passes: `position` and `point` run from 0 to 1 across the target.
in vec2 position;

out vec2 point;

void main() {
  point = position;
  gl_Position = vec4(2.0 * position - 1.0, 0.0, 1.0);
}
