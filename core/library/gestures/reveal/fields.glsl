// Reads a reveal's bake. Distances are in mark units.
uniform sampler2D stencilMap; // coverage, or premultiplied colour if `isOwn` or `isToned`
uniform sampler2D letterMap; // coverage, if `isMixed`: emoji in their own colours, among letters in ink
uniform sampler2D wayMap;
uniform sampler2D laidMap;
uniform sampler2D soakMap;
uniform mat3 markToField;
uniform mat3 markToStencil;
uniform vec2 stencilSize;
uniform float stencilLevel;
uniform float enlargement;
uniform float highlight;
uniform float fieldLevel;
uniform float dryReach;
uniform float spareReach;

flat in float front;

const float MEAN_VEIN = 0.35;
const vec3 LUMA = vec3(0.21, 0.715, 0.075);
const float FAINTEST_TONE = 0.04;

struct Ways {
  float clock;     // progress when the ink arrives
  float run;       // how far it has run through the shape by then
  float travelled; // how far it has bled past the outline
  float tide;      // how far outside a tide line this is
};

struct Fields {
  float pool;   // 0 to 1: how much pigment gathers here
  float rim;    // and how much along the outline
  float vein;   // above 0 in the channels that pigment follows
  float flocs;  // about -1 to 1
  float budget; // the share of `dryReach` that the bleed's water could go
  float source; // the coverage where that water came from
  float hair;   // above 0 on fibres that wick ahead of it
  float room;   // how far it may go and leave a hole open
};

vec2 fieldPoint() {
  return (markToField * vec3(markPoint, 1.0)).xy;
}

Ways waysHere() {
  vec4 ways = textureLod(wayMap, fieldPoint(), 0.0);
  return Ways(ways.x, ways.y, steered(ways.z), ways.w);
}

Fields fieldsHere() {
  vec4 laid = textureLod(laidMap, fieldPoint(), fieldLevel);
  vec4 soak = textureLod(soakMap, fieldPoint(), fieldLevel);
  return Fields(
    laid.x, laid.y, laid.z - MEAN_VEIN, 4.0 * laid.w - 2.0,
    soak.x * soak.x, soak.y, 2.0 * soak.z - 1.0, soak.w * soak.w * (dryReach + spareReach)
  );
}

float coverageIn(vec4 texel) {
  return isOwn || isToned ? texel.a : texel.r;
}

// Enlarging a small picture blurs it. This steepens its outlines against bare paper, and leaves its shading alone.
float steepened(float coverage, vec2 point, float gain) {
  float least = coverage;
  float most = coverage;
  for (int corner = 0; corner < 4; corner++) {
    vec2 away = 2.4 * enlargement * (vec2(corner & 1, corner >> 1) - 0.5) / stencilSize;
    float there = coverageIn(textureLod(stencilMap, point + away, stencilLevel));
    least = min(least, there);
    most = max(most, there);
  }
  float steep = most * clamp((coverage / most - 0.5) * gain + 0.5, 0.0, 1.0);
  return mix(steep, coverage, smoothstep(0.1, 0.35, least / most));
}

// Straight colour, and coverage.
vec4 stencilHere() {
  vec2 point = (markToStencil * vec3(markPoint, 1.0)).xy;
  vec4 texel = textureLod(stencilMap, point, stencilLevel);
  // Past its frame a texture repeats its last pixels.
  vec2 within = min(point, 1.0 - point) * stencilSize / max(stencilSize.x, stencilSize.y);
  vec2 framed = clamp(within / markPixel + 0.5, 0.0, 1.0);
  float coverage = coverageIn(texel);
  if (isMixed && coverage == 0.0) coverage = textureLod(letterMap, point, stencilLevel).r;
  float gain = enlargement / (markPixel * max(stencilSize.x, stencilSize.y)) / 1.5;
  if (isEnlarged && gain > 1.0 && coverage > 0.0 && coverage < 1.0) coverage = steepened(coverage, point, gain);
  return vec4(texel.rgb / max(texel.a, 0.002), coverage * framed.x * framed.y);
}

// How much ink a colour of a photograph takes. Pale ink paints its lights, or it would be a negative.
float toneOf(vec3 colour) {
  float light = min(dot(colour, LUMA) / highlight, 1.0);
  return mix(FAINTEST_TONE, 1.0, isInkPale ? light : 1.0 - light);
}

// The picture's mean colour within some distance, and how much of it there is.
vec4 colourNear(float radius) {
  float level = log2(max(radius * max(stencilSize.x, stencilSize.y), 1.0));
  vec4 texel = textureLod(stencilMap, (markToStencil * vec3(markPoint, 1.0)).xy, level);
  return vec4(min(texel.rgb / max(texel.a, 0.002), 1.0), texel.a);
}

// Whether this belongs to an emoji, or to what has bled from one.
bool isEmoji(float coverage, float travelled) {
  vec2 point = (markToStencil * vec3(markPoint, 1.0)).xy;
  if (coverage > 0.0) return textureLod(stencilMap, point, stencilLevel).a > 0.0;
  return colourNear(3.0 * travelled + 0.006).a > 0.04;
}
