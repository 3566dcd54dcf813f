uniform mat3 markToCel;
uniform vec4 windows[4]; // for each fetch, the scale and offset from the drawing to its picture

in vec2 position;
in vec2 rest;

out vec4 nearPoints; // in the pictures of the two strongest fetches
out vec4 farPoints;

vec2 inState(int slot) {
  return rest * windows[slot].xy + windows[slot].zw;
}

void main() {
  nearPoints = vec4(inState(0), inState(1));
  farPoints = blendsFour ? vec4(inState(2), inState(3)) : vec4(0.0);
  gl_Position = vec4(2.0 * (markToCel * vec3(position, 1.0)).xy - 1.0, 0.0, 1.0);
}
