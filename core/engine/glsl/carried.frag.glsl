// Lays a group's marks, painted in one pose, where the group now is.
in vec2 paperPoint; // of the cel

void main() {
  layNothing();
  passOn(paperPoint, 1.0);
}
