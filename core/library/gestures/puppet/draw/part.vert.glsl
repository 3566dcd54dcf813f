// A part with one picture. Software rasterisers pay for each varying of each triangle, so this has only the one.
uniform mat3 markToCel;
uniform vec4 window; // the scale and offset from the drawing to its picture
uniform vec2 shareAndLevel;

in vec2 position;
in vec2 rest;

out vec4 fetch;

void main() {
  fetch = vec4(rest * window.xy + window.zw, shareAndLevel);
  gl_Position = vec4(2.0 * (markToCel * vec3(position, 1.0)).xy - 1.0, 0.0, 1.0);
}
