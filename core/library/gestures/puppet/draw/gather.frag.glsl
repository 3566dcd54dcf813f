// The mean tone of a square of four texels by four.
uniform sampler2D sourceMap;
uniform vec2 stride; // one texel

in vec2 point;
out vec4 result;

vec4 quarter(float x, float y) {
  return 0.25 * textureLod(sourceMap, point + stride * vec2(x, y), 0.0);
}

void main() {
  result = vec4(toneOf(quarter(-1.0, -1.0) + quarter(1.0, -1.0) + quarter(-1.0, 1.0) + quarter(1.0, 1.0)), 0.0, 0.0);
}
