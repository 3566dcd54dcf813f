// Places a vertex of an overlay in the puppet editor.
uniform mat3 toClip;

in vec2 position;

void main() {
  gl_Position = vec4((toClip * vec3(position, 1.0)).xy, 0.0, 1.0);
}
