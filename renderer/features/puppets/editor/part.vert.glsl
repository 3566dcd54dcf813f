// Places a vertex of a posed part in the puppet editor.
uniform mat3 toClip;
uniform vec4 firstPlace;  // a state's picture in the drawing: left, top, width, height
uniform vec4 secondPlace;

in vec2 position;
in vec2 rest;
in float weight;

out vec4 inStates;
out float strength;

void main() {
  inStates = vec4((rest - firstPlace.xy) / firstPlace.zw, (rest - secondPlace.xy) / secondPlace.zw);
  strength = weight;
  gl_Position = vec4((toClip * vec3(position, 1.0)).xy, 0.0, 1.0);
}
