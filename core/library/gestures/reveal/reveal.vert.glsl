uniform sampler2D paceMap;
uniform float progressReached;

in vec2 position;
flat out float front; // how far it has run by now, in mark units

void main() {
  float steps = float(textureSize(paceMap, 0).x);
  front = textureLod(paceMap, vec2((progressReached * (steps - 1.0) + 0.5) / steps, 0.5), 0.0).r;
  place(position);
}
