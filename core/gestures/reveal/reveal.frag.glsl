// Water runs through the shape, grey ink behind it and black behind that. It then pools, dries and creeps past the outline.
uniform sampler2D stencilMap; // coverage, or premultiplied colour if `isOwn`
uniform sampler2D paceMap;    // how far the front has come, by progress
uniform sampler2D wayMap;     // progress on arrival; then in mark units: the front's way, the bleed's way, the tide's level
uniform sampler2D laidMap;    // pool, rim, vein, flocs
uniform sampler2D soakMap;    // of the bleed: root of its share of `dryReach`, coverage at its source, hair; then fibre
uniform mat3 markToField;
uniform mat3 markToStencil;
uniform vec2 stencilSize;
uniform float stencilLevel;
uniform float fieldLevel;
uniform bool isOwn;
uniform float dryReach;
uniform float dampReach;
uniform float limb;     // 1 for a bold shape; less for a fine one, whose every feature is smaller
uniform float caughtUp; // from 0 to 1, as the black overtakes the grey
uniform float drySeconds;
uniform float bleed;
uniform float feathering;
uniform float pooling;
uniform float tideMarks;
uniform float granulation;

const float BLACK = 1.5;
const float PALEST = 0.2;
const float WASH = 0.2;
const float FRINGE = 0.035;
const float ABSORPTION = 1.6; // of density, as the eye sees it
const float SOLID = 1.0;      // the density at which a colour of the picture's own hides the paper

float fadeOut(float from, float to, float value) {
  return 1.0 - smoothstep(from, to, value);
}

float darkness(float density) {
  return 1.0 - exp(-ABSORPTION * density);
}

vec4 stencilAt(float level) {
  vec2 point = (markToStencil * vec3(markPoint, 1.0)).xy;
  // Past its frame a texture repeats its last pixels.
  vec2 inside = clamp(min(point, 1.0 - point) * stencilSize / max(stencilSize.x, stencilSize.y) / markPixel + 0.5, 0.0, 1.0);
  vec4 texel = textureLod(stencilMap, point, level);
  return isOwn ? vec4(texel.rgb / max(texel.a, 0.002), texel.a * inside.x * inside.y) : vec4(texel.r * inside.x * inside.y);
}

void main() {
  vec2 point = (markToField * vec3(markPoint, 1.0)).xy;
  vec4 ways = textureLod(wayMap, point, 0.0);
  vec4 stencil = stencilAt(stencilLevel);
  float damp = dampAt(ways.x) * smoothstep(0.0, 0.25, bleed);
  if (stencil.a == 0.0 && ways.z >= dryReach * bleed + dampReach * damp) discard;

  vec4 laid = textureLod(laidMap, point, fieldLevel);
  vec4 soak = textureLod(soakMap, point, fieldLevel);
  Paper paper = paperHere();
  float pool = laid.x;
  float vein = laid.z - 0.35;
  float flocs = 4.0 * laid.w - 2.0;
  float hollow = 0.5 - paper.tooth;
  float age = ageAt(ways.x);
  float dried = smoothstep(0.1, 1.0, age / drySeconds);
  float soft = 0.9 * markPixel;

  // What it will dry to.
  float grey = mix(BLACK, PALEST, pow(pooling, 0.6));
  float density = grey * pow(BLACK / grey, pool);
  float tide = ways.w + 0.035 * limb * (1.0 - dried) * (1.0 - dried);
  float beyond = smoothstep(-soft - 0.002, soft, tide);
  float pushed = (1.0 - beyond) * (0.45 + 0.55 * exp(min(tide, 0.0) / 0.03)) * smoothstep(0.0, 0.05, -tide + 0.03);
  float heaped = beyond * (0.6 * exp(-max(tide, 0.0) / (0.0035 + soft)) + 0.4 * exp(-max(tide, 0.0) / 0.025));
  density *= exp(tideMarks * smoothstep(0.0, 0.7, dried) * (1.15 * heaped - 0.8 * pushed));
  density += laid.y * (0.35 + 0.65 * dried) * 0.8 * max(BLACK - density, 0.0);

  // The three fronts. Early on they are close together, so that the first touch is black.
  float steps = float(textureSize(paceMap, 0).x);
  float front = textureLod(paceMap, vec2((progressReached * (steps - 1.0) + 0.5) / steps, 0.5), 0.0).r;
  float lead = limb * mix(0.15, 1.0, feathering) * smoothstep(0.0, 0.3, front) * (1.0 + damp);
  float behind = front + 0.03 * progressReached * limb - ways.y;
  float landed = smoothstep(0.0, 0.006, front);
  float water = smoothstep(-soft, soft + 0.003, behind + 0.03 * lead) * landed;
  float wicked = behind + lead * (0.045 * vein + 0.006 * (soak.w - 0.4));
  float washed = smoothstep(-soft, soft + 0.003 * lead, wicked) * landed;
  float blackened = smoothstep(-0.004 - 0.07 * lead, 0.004 + 0.06 * lead, behind + lead * (0.17 * vein - 0.1 + 0.3 * caughtUp));
  float wash = min(density, WASH * (1.0 + 0.9 * exp(-max(wicked, 0.0) / 0.005) + smoothstep(0.0, 0.1, wicked)));
  float body = mix(FRINGE * water, wash * pow(density / wash, blackened), washed);
  float grain = granulation * (0.62 * hollow + 0.3 * flocs + 0.5 * vein * (1.0 - pool) + 0.12 * (soak.w - 0.4));
  body *= exp(grain * (1.0 + 0.25 * dried));

  // Past the outline.
  float halo = 0.0;
  float soaked = 0.0;
  float reach = soak.x * soak.x * dryReach * bleed + dampReach * damp;
  if (stencil.a < 1.0 && ways.z < reach && age > 0.0) {
    float left = 1.0 - min(age / (0.8 * drySeconds), 1.0);
    float extent = reach * sqrt(1.0 - left * left * left) + 1e-6;
    float outward = min(ways.z / extent, 2.0);
    float blur = min(soft / extent, 0.25);
    float hair = 2.0 * soak.z - 1.0;
    float hairy = outward - 0.13 * hair;
    float core = fadeOut(0.0, 0.42 + 0.3 * damp, hairy);
    float rim = 0.1 * (1.0 - damp) * (0.2 + 0.8 * dried) * exp(min(outward - 0.72, 0.0) * 11.0);
    float inked = fadeOut(0.66 - 0.45 * damp - blur, 0.75 + blur, mix(outward, hairy, 0.6));
    soaked = fadeOut(0.92 - blur, 1.0, outward) * smoothstep(0.0, 0.25, age) * smoothstep(0.0, 0.003, reach);
    halo = (0.2 - 0.13 * outward + 0.42 * core * core + rim) * inked * mix(0.55, 1.0, pool) + 0.022 * (1.0 - damp);
    halo *= soaked * soak.y * soak.y * exp(0.45 * hollow + 0.25 * flocs + 0.2 * hair);
  }

  float wetness = max(stencil.a * mix(0.4 * water, 1.0, washed * blackened), 0.45 * soaked) * (1.0 - dried);
  float inside = stencil.a * darkness(body);
  float outside = darkness(halo) * (1.0 - stencil.a);
  if (isOwn) {
    float cover = min(inside / darkness(SOLID), stencil.a);
    vec3 colour = stencil.rgb * (1.0 - 0.16 * smoothstep(SOLID, 2.0 * BLACK, body));
    if (outside > 0.0) colour = mix(colour, stencilAt(log2(max(2.5 * ways.z * max(stencilSize.x, stencilSize.y), 4.0))).rgb, outside / (cover + outside));
    emitColour(colour, cover + outside, wetness);
  } else {
    // Coverage is a share of darkness, not of density: so greys keep their value and outlines their place.
    emit(-log(1.0 - min(inside + outside, 0.99)) / ABSORPTION, wetness, 0.0);
  }
}
