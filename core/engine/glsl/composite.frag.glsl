// Turns densities into colour on the paper.
uniform sampler2D densityMap;
uniform sampler2D secondMap;
uniform sampler2D hueMap;
uniform sampler2D rampMap;
uniform vec4 rampWindow; // scale and offset onto the centres of the ramp's texels
uniform int lastRow;
uniform vec3 lightest;
uniform vec3 accentColour;

const float FULL_INK = 1.38;
const float FULL_GRAIN = 0.11;
const float OPAQUE_MARK = 64.0; // as in `laid.glsl`
const float SHEEN = 0.085;
const float DAMP_SHADE = 0.22;
const float HUE_SLACK = 2.0 / 255.0;

// The premultiplied layer that gives a colour when it is laid over the paper: as near to the pigments' own colour as it
// can be, and within the palette's range.
vec4 lifted(vec3 colour, float ink, float accent, vec3 hue, vec3 palest) {
  float accentShare = accent / (ink + accent + 1e-6);
  vec3 full = mix(inkColour, hue, accentShare) - paperColour;
  vec3 change = colour - paperColour;
  float alpha = clamp(dot(change, full) / (dot(full, full) + 1e-6), min(accent, 1.0), 1.0);
  // A wash's hue strays a little from its pigment's, which a thin layer would magnify.
  change -= accentShare * clamp(change - alpha * full, -HUE_SLACK, HUE_SLACK);
  vec3 needed = max(-change / max(paperColour - darkest, 0.02), change / max(palest - paperColour, 0.02));
  alpha = min(max(max(needed.r, needed.g), max(needed.b, alpha)), 1.0);
  return vec4(change + alpha * paperColour, alpha);
}

void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy);
  texel.y = drawsFrame ? lastRow - texel.y : texel.y;
  vec3 laid = texelFetch(densityMap, texel, 0).xyz; // ink, colour, and wetness or opaque pigment
  vec3 tint = hasTint ? texelFetch(hueMap, texel, 0).rgb : vec3(0.0);
  Paper paper = ground();
  float shade = paper.shade;
  vec3 colour = paperColour;

  if (laid.x + laid.y + abs(laid.z) > 0.0) {
    float wetness = clamp(laid.z, 0.0, 1.0);
    // Fibres can hold only so much, so even black keeps a grain; a film of water drowns it.
    float fill = laid.x / (1.85 - 0.95 * paper.gloss * (1.0 - 0.7 * wetness));
    fill *= fill;
    float ink = clamp(laid.x * inversesqrt(sqrt(1.0 + fill * fill)) / FULL_INK, 0.0, 1.0);
    float load = clamp(laid.y, 0.0, 1.0);
    colour = textureLod(rampMap, vec2(sqrt(ink), hasTint ? 0.0 : load) * rampWindow.xy + rampWindow.zw, 0.0).rgb;
    // More than a full load gets no deeper, so one pigment stays as typed, and several meet in their mean.
    float grain = 1.0 + FULL_GRAIN * (0.5 - paper.tooth) * smoothstep(0.8, 1.3, laid.y);
    if (hasTint) colour = together(colour, tinted(tint * grain / max(laid.y, 1.0)), load);
    // Standing ink mirrors the window where the wet sheet has swollen toward it.
    float swell = max(0.22 + 0.16 * paper.flocs + 1.35 * paper.gloss, 0.0);
    colour += SHEEN * wetness * wetness * ink * swell * swell;
    shade += DAMP_SHADE * wetness;
  }
  vec4 onPaper = vec4(colour * shading(shade), 1.0);
  vec4 own = vec4(0.0);
  if (liftsInk || hasColour) {
    vec3 dry = shading(paper.shade);
    if (hasColour) own = texelFetch(secondMap, texel, 0);
    float load = laid.y + (hasTint ? max(-laid.z / OPAQUE_MARK, 0.0) : 0.0);
    vec3 hue = hasTint ? tinted(tint / max(load, 1e-4)) : accentColour;
    vec4 layer = vec4(dry, 1.0) * lifted(onPaper.rgb / dry, laid.x, load, hue, hasTint ? lightest / max(dry, 1.0) : lightest);
    // What lay beneath a picture's own colours is already erased, so they take the paper's place under the ink.
    own *= (1.0 - layer.a) / max(own.a, 1.0);
    onPaper = liftsInk ? layer + vec4(0.0, 0.0, 0.0, own.a) : onPaper - vec4(own.a * paperColour * dry, 0.0);
  }
  finish(onPaper, own);
}
