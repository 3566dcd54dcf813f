// Turns densities into colour on the paper.
uniform sampler2D densityMap;
uniform sampler2D colourMap;
uniform sampler2D rampMap;
uniform vec4 rampWindow; // scale and offset onto the centres of the ramp's texels
uniform int lastRow;
uniform vec3 lightest;

const float FULL_INK = 1.38;
const float SHEEN = 0.085;
const float DAMP_SHADE = 0.22;

// The premultiplied layer that gives a colour when it is laid over the paper, as thin as the palette's range allows.
vec4 lifted(vec3 colour, float leastAlpha) {
  vec3 change = colour - paperColour;
  vec3 needed = max(-change / max(paperColour - darkest, 0.02), change / max(lightest - paperColour, 0.02));
  float alpha = min(max(max(needed.r, needed.g), max(needed.b, leastAlpha)), 1.0);
  return vec4(change + alpha * paperColour, alpha);
}

void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy);
  texel.y = drawsFrame ? lastRow - texel.y : texel.y;
  vec4 laid = texelFetch(densityMap, texel, 0); // ink, accent, wetness, and the cover of the colour layer
  Paper paper = ground();
  float shade = paper.shade;
  vec4 colour = vec4(paperColour, 1.0);

  if (laid.x + laid.y + laid.z > 0.0) {
    float wetness = min(laid.z, 1.0);
    // Fibres can hold only so much, so even black keeps a grain; a film of water drowns it.
    float fill = laid.x / (1.85 - 0.95 * paper.gloss * (1.0 - 0.7 * wetness));
    fill *= fill;
    float ink = clamp(laid.x * inversesqrt(sqrt(1.0 + fill * fill)) / FULL_INK, 0.0, 1.0);
    colour = textureLod(rampMap, vec2(sqrt(ink), clamp(laid.y, 0.0, 1.0)) * rampWindow.xy + rampWindow.zw, 0.0);
    // Standing ink mirrors the window where the wet sheet has swollen toward it.
    float swell = max(0.22 + 0.16 * paper.flocs + 1.35 * paper.gloss, 0.0);
    colour.rgb += SHEEN * wetness * wetness * ink * swell * swell;
    shade += DAMP_SHADE * wetness;
  }
  if (hasColour) colour.rgb += texelFetch(colourMap, texel, 0).rgb * colour.a;
  vec4 onPaper = vec4(colour.rgb * shading(shade), 1.0);
  if (liftsInk) {
    vec3 dry = shading(paper.shade);
    onPaper = vec4(dry, 1.0) * lifted(onPaper.rgb / dry, 1.0 - (1.0 - min(laid.y, 1.0)) * (1.0 - laid.a));
  }
  finish(onPaper);
}
