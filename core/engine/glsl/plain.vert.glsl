in vec2 position;

void main() {
  place(position);
}
