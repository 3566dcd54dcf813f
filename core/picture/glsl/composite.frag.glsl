// Turns densities into colour on the paper.
uniform sampler2D densityMap;
uniform sampler2D colourMap;
uniform sampler2D rampMap;
uniform vec4 rampWindow; // scale and offset onto the centres of the ramp's texels
uniform int lastRow;

const float FULL_INK = 1.38;
const float SHEEN = 0.085;
const float DAMP_SHADE = 0.22;

void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy);
  texel.y = drawsFrame ? lastRow - texel.y : texel.y;
  vec3 laid = texelFetch(densityMap, texel, 0).rgb;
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
  finish(colour.rgb, shade);
}
