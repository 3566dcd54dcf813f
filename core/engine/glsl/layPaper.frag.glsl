// Copies the paper's tile onto a grid, where reading it costs half as much in software.
out vec4 result;

void main() {
  result = textureLod(paperMap, paperPoint, paperLevel);
}
