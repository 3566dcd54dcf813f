uniform mat3 plateToMist;

in vec2 position; // from 0 to 1 across the layer's plate
out vec2 mistPoint;

void main() {
  mistPoint = (plateToMist * vec3(position, 1.0)).xy;
  place(position);
}
