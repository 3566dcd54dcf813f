// Reads a drawing as pigment.
uniform float reds;

const vec3 LUMA = vec3(0.3, 0.59, 0.11);
const vec3 VERMILION = vec3(0.17, 0.765, 0.79); // what it takes from white

// How much light ink takes, and how much accent there is, both from 0 to 1, for a premultiplied colour on white.
vec2 toneOf(vec4 colour) {
  vec3 seen = colour.rgb + 1.0 - colour.a;
  float others = max(seen.g, seen.b);
  float chroma = max(seen.r - others, 0.0);
  // Neither a warm black nor a yellow is red.
  float isRed = smoothstep(0.06, 0.22, chroma / (colour.a + 1e-4)) * smoothstep(0.3, 0.7, chroma / (max(seen.r - min(seen.g, seen.b), 0.0) + 1e-4));
  float accent = reds * isRed * min(chroma / (max(VERMILION.g * seen.r - VERMILION.r * others, 0.0) + 1e-4), 1.0);
  return vec2(clamp(1.0 - dot(seen, LUMA) / (1.0 - accent * dot(VERMILION, LUMA)), 0.0, 1.0), accent);
}
