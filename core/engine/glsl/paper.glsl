// The sheet under this fragment.
uniform sampler2D paperMap;
uniform float paperLevel;

in vec2 paperPoint;

struct Paper {
  float shade; // 0 is lit paper, 1 paper in shade, 2 paper at its deepest
  float tooth; // height from 0 to 1, spread evenly: a dry brush catches the peaks, pigment settles in the hollows
  float gloss; // 0 to 1: the light that fibres throw back even through black ink
  float flocs; // about -1 to 1: clouds in the pulp, 5 to 100 sheet pixels across
};

Paper paperAt(vec2 point) {
  vec4 texel = textureLod(paperMap, point, paperLevel);
  return Paper(4.0 * texel.r - 1.0, texel.g, texel.b, 4.0 * texel.a - 2.0);
}

Paper paperHere() {
  return paperAt(paperPoint);
}
