// Water runs through the shape, grey ink behind it and black behind that. It then pools, dries and creeps past the outline.
uniform float boldness;
uniform float caughtUp; // from 0 to 1, as the black overtakes the grey
uniform float drySeconds;
uniform float evenness; // how far it levels out as they dry
uniform float bleed;
uniform float feathering;
uniform float pooling;
uniform float tideMarks;
uniform float granulation;

const float BLACK = 1.5;
const float PALEST = 0.17;
const float WASH = 0.2;
const float FRINGE = 0.035;
const float ABSORPTION = 1.6; // of density, as the eye sees it
const float SOLID = 1.0;      // the density at which a colour of the picture's own hides the paper
const float WETTEST = 0.7;
const float FRINGE_LEAD = 0.028;
const float BLACK_LAG = 0.095;
const float AHEAD = 0.13;     // nothing shows further ahead of the front
const float TIDE_REACH = 0.07;
const float OVERRUN = 0.03;   // takes the front's soft edge past the last corner

// What every step needs to know of this fragment.
struct Spot {
  Ways ways;
  Fields fields;
  float hollow; // of the paper's tooth, from -0.5 to 0.5
  float soft;   // half the falloff of a crisp edge
  float age;
  float dried;
};

struct Layer {
  float density;
  float wetness;
};

float darkness(float density) {
  return 1.0 - exp(-ABSORPTION * density);
}

// A backrun pushes pigment out of its middle and heaps it along a frilled line. Returns the logarithm of the change.
float backrun(Spot spot) {
  float level = spot.ways.tide + 0.035 * boldness * (1.0 - spot.dried) * (1.0 - spot.dried);
  float outside = max(level, 0.0);
  // The line is sharp along some stretches and lost along others.
  vec2 turn = abs(fract(mat2(1.9, 0.7, -0.8, 1.6) * markPoint + 0.3) - 0.5);
  float standing = smoothstep(0.15, 0.55, turn.x + turn.y);
  float pushed = fadeOut(-spot.soft - mix(0.05, 0.002, standing), spot.soft, level);
  pushed *= 0.25 + 0.75 * exp(min(level, 0.0) / 0.06);
  float heaped = standing * smoothstep(-spot.soft - 0.002, spot.soft, level);
  float far = max(1.0 - outside / TIDE_REACH, 0.0);
  heaped *= 0.72 * exp(-outside / (0.003 + spot.soft)) + 0.58 * far * far * far;
  return (heaped - pushed) * smoothstep(0.0, 0.7, spot.dried);
}

// The density once the fronts have passed.
float pooled(Spot spot) {
  float grey = mix(BLACK, PALEST, pooling);
  float change = spot.fields.pool * log(BLACK / grey);
  change += tideMarks * backrun(spot);
  float density = grey * exp(change);
  return density + spot.fields.rim * mix(0.28, 0.8, spot.dried) * max(BLACK - density, 0.0);
}

// `behind` is how far the front has gone past this spot, and `lead` scales the gaps between water, grey and black.
Layer atFront(Spot spot, float density, float behind, float lead, float landed) {
  float soft = spot.soft;
  float vein = spot.fields.vein;
  float water = smoothstep(-soft, soft + 0.002, behind + FRINGE_LEAD * lead) * landed;
  float wicked = behind + lead * (0.011 * vein + 0.006 * spot.hollow);
  // Ahead of the wash only fibres carry ink, paling toward their tips; a crisp threshold would turn them into thorns.
  float tips = smoothstep(-soft, soft + 0.02 * lead, behind + lead * (0.05 * vein + 0.008 * spot.hollow));
  float washed = max(smoothstep(-soft - 0.002 * lead, soft + 0.004 * lead, wicked), 0.8 * tips) * landed;
  float black = behind + lead * (0.1 * vein - BLACK_LAG + 0.3 * caughtUp);
  float blackened = smoothstep(-0.004 - 0.085 * lead, 0.004 + 0.06 * lead, black);
  float wash = min(density, WASH * (0.8 + 0.4 * exp(-abs(wicked) / 0.008) + smoothstep(0.0, 0.1, wicked)));
  float body = mix(FRINGE * water, wash * pow(density / wash, blackened), washed);
  return Layer(body, mix(0.4 * water, WETTEST, washed * blackened));
}

Layer insideShape(Spot spot, float density, float levelled) {
  float landed = smoothstep(0.0, 0.012, front);
  float behind = front + OVERRUN * progressReached * boldness - spot.ways.run;
  // The fronts start close together, so that the first touch is black.
  float lead = boldness * mix(0.15, 1.0, feathering) * smoothstep(0.0, 0.3, front);

  Layer body = Layer(density, WETTEST);
  if (isRunning) body = atFront(spot, density, behind, lead, landed);
  float grain = granulation * (0.75 * spot.hollow + 0.16 * spot.fields.flocs) * (1.0 + 0.25 * spot.dried);
  grain += 0.3 * feathering * spot.fields.vein * (1.0 - spot.fields.pool);
  grain *= 1.0 - levelled;
  return Layer(body.density * exp(grain * (1.0 - 0.6 * smoothstep(0.7, BLACK, body.density))), body.wetness);
}

float bleedReach(Spot spot) {
  // A little bleed leaks out here and there; a lot, all round.
  float reach = dryReach * bleed * pow(spot.fields.budget, mix(2.9, 1.0, bleed));
  return reach * spot.fields.room / (length(vec2(reach, spot.fields.room)) + 1e-6);
}

Layer pastOutline(Spot spot, float density, float reach) {
  float travelled = spot.ways.travelled;
  float hair = spot.fields.hair;
  // Dividing by how far it has crept carries the whole profile outward, where a threshold would only wipe it on.
  float crept = reach * frontAt(spot.age / (0.8 * drySeconds)) + 1e-6;
  float outward = min(travelled / crept, 1.0);
  float hairy = outward - 0.13 * hair;
  float blur = min(spot.soft / crept, 0.25);
  float core = fadeOut(0.0, 0.6, hairy);
  float rim = 0.05 * spot.dried * exp(min(outward - 0.72, 0.0) * 11.0);
  float inked = fadeOut(0.55 - blur, 0.8 + blur, mix(outward, hairy, 0.6));
  float halo = (0.17 - 0.14 * outward + 0.55 * core * core + rim) * inked * mix(0.55, 1.0, spot.fields.pool);
  halo += 0.6 * FRINGE;
  // The fibres that touch the outline take full ink, which roughens it.
  float burr = travelled - 0.002 * (hair + spot.hollow) * smoothstep(0.0, 0.01, crept);
  halo += 0.6 * density * fadeOut(0.0, 0.1 * min(crept, 0.02) + spot.soft, burr);
  float soaked = fadeOut(0.92 - blur, 1.0, outward) * smoothstep(0.0, 0.25, spot.age) * smoothstep(0.0, 0.003, reach);
  return Layer(halo * soaked * exp(0.45 * spot.hollow + 0.25 * spot.fields.flocs + 0.2 * hair), 0.45 * soaked);
}

void soak(Ways ways, vec4 stencil) {
  float age = ageAt(ways.clock);
  float dried = smoothstep(0.1, 1.0, age / drySeconds);
  Spot spot = Spot(ways, fieldsHere(), 0.5 - paperHere().tooth, 0.9 * markPixel, age, dried);
  bool isColour = isOwn && (!isMixed || isEmoji(stencil.a, ways.travelled));
  float levelled = isColour || isToned || isFlat ? evenness * smoothstep(0.0, 0.5, dried) : 0.0;
  float density = mix(pooled(spot), isColour ? SOLID : BLACK, levelled);
  Layer body = Layer(0.0, 0.0);
  Layer halo = Layer(0.0, 0.0);
  if (stencil.a > 0.0) body = insideShape(spot, density, levelled);
  // Ink bleeds only into what is paler than its source, which leaves a picture's greys alone.
  float paler = max(spot.fields.source - stencil.a, 0.0);
  if (isEdge && paler > 0.0 && age > 0.0) {
    float reach = bleedReach(spot);
    if (ways.travelled < reach) halo = pastOutline(spot, density, reach);
  }

  float wetness = max(stencil.a * body.wetness, paler * halo.wetness) * (1.0 - dried);
  float inside = stencil.a * darkness(body.density);
  float outside = paler * darkness(halo.density);
  vec4 near = vec4(0.0);
  if ((isColour || isToned) && outside > 0.0) {
    near = colourNear(3.0 * ways.travelled + 0.006);
    outside *= smoothstep(0.0, 0.04, near.a);
  }
  if (isToned) {
    inside *= toneOf(stencil.rgb);
    outside *= toneOf(near.rgb);
  }
  if (isColour) {
    float cover = min(inside / darkness(SOLID), stencil.a);
    vec3 colour = stencil.rgb * (1.0 - 0.16 * smoothstep(SOLID, 2.0 * BLACK, body.density));
    emitColour(mix(colour, near.rgb, outside / (cover + outside + 1e-6)), cover + outside, wetness);
  } else {
    // Coverage is a share of darkness, not of density: so greys keep their value and outlines their place.
    emit(-log(1.0 - min(inside + outside, 0.99)) / ABSORPTION, wetness, 0.0);
  }
}

void main() {
  Ways ways = waysHere();
  emit(0.0, 0.0, 0.0);
  if (ways.clock <= progressReached || ways.run < front + AHEAD) {
    vec4 stencil = stencilHere();
    if (stencil.a > 0.0 || ways.travelled < dryReach * bleed) soak(ways, stencil);
  }
}
