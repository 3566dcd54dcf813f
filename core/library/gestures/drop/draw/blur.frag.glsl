in vec2 point;

uniform sampler2D sourceMap;
uniform vec4 reach;

out vec2 result;

void main() {
  result = spread(sourceMap, point, reach);
}
