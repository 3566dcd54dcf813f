// All that happens at the surface: the water line, the falling drop, its crater and rebound, and the ripples.
uniform float surfaceY;
uniform float lineReach;
uniform float rippleReach;
uniform float rippleSeconds;
uniform float waterLine;
uniform float sinceImpact; // seconds; negative while it falls
uniform vec4 bead;         // the drop: its height, its radius, half its streak, and its density
uniform float scatter;

const float TILT = 0.085;         // ripples are circles, seen almost from the side
const float RIPPLE_SPEED = 0.36;
const float CRATER_SECONDS = 0.2;
const float JET_START = 0.14;
const float JET_SECONDS = 0.42;
const float JET_HEIGHT = 0.075;
const float PI = 3.14159265;

float bell(float x) {
  return exp(-x * x);
}

// A line of some half width, which widens and pales where pixels are too large for it.
float hairline(float away, float halfWidth) {
  float drawn = sqrt(halfWidth * halfWidth + 0.6 * markPixel * markPixel);
  return bell(away / drawn) * halfWidth / drawn;
}

float inside(float away) {
  float edge = 0.0006 + markPixel;
  return 1.0 - smoothstep(-edge, edge, away);
}

// Rises from 0 to 1 and falls back, as a thrown thing does.
float toss(float share) {
  return max(4.0 * share * (1.0 - share), 0.0);
}

// A train of waves that runs out from a splash, the short ones ahead. x: its height. y: its phase. z: its strength.
vec3 ripple(float radius, float age) {
  if (age <= 0.0) return vec3(0.0);
  float front = 0.02 + RIPPLE_SPEED * age / sqrt(1.0 + 0.9 * age);
  float share = radius / front;
  float phase = (7.0 + 9.0 * sqrt(age)) * share * (1.0 + 0.5 * share) - 7.0 * age;
  float strength = smoothstep(0.1, 0.55, share) * (1.0 - smoothstep(0.7, 1.15, share)) * smoothstep(0.0, 0.08, age);
  strength *= exp(-0.75 * age) * (1.0 - smoothstep(0.4 * rippleSeconds, rippleSeconds, sinceImpact));
  return vec3(strength * cos(phase), phase, strength);
}

// Backlit, a wave is dark where it slopes away; the near side of each ring is the stronger.
float rings(vec2 point, float age) {
  vec2 onWater = vec2(point.x, point.y / TILT);
  float radius = length(onWater) + 1e-5;
  vec3 wave = ripple(radius, age);
  float perPixel = markPixel * length(vec2(onWater.x, onWater.y / TILT)) / radius * (wave.y + 7.0 * age) / radius;
  float crest = 0.5 + 0.5 * cos(wave.y);
  crest = mix(crest * crest * crest * crest, 0.27, smoothstep(0.5, 2.0, perPixel));
  return wave.z * crest * (0.75 + 0.25 * onWater.y / radius) * (1.0 - smoothstep(0.8 * rippleReach, rippleReach, radius));
}

// A bead of ink. It is a lens, so a little light comes through below its middle.
float beadAt(vec2 offset, float radius, float streak) {
  offset.y /= 1.0 + 0.5 * streak / (radius + 1e-5);
  float glint = bell(length(offset - radius * vec2(-0.15, 0.25)) / (0.42 * radius + markPixel));
  return inside(length(offset) - radius) * (1.0 - 0.6 * glint);
}

// The column that the closing crater throws up, and the bead that leaves its tip.
float rebound(vec2 point) {
  float share = (sinceImpact - JET_START) / JET_SECONDS;
  float height = JET_HEIGHT * toss(1.25 * share);
  float up = -point.y;
  float width = 0.0042 + 0.02 * exp(-max(up, 0.0) / (0.004 + 0.12 * height));
  float column = inside(length(vec2(point.x, max(up - 0.8 * height, 0.0))) - width) * smoothstep(0.0, 0.012, height);
  float edges = 0.55 + 0.45 * min(abs(point.x) / width, 1.0);
  float tip = beadAt(vec2(point.x, up - 1.25 * JET_HEIGHT * toss(share) + 0.008), 0.0068, 0.0);
  tip *= smoothstep(0.0, 0.05, toss(share));
  return max(column * edges * (0.3 + 0.7 * smoothstep(0.0, 0.03, up)), tip) * smoothstep(-0.003, 0.003, up);
}

void main() {
  vec2 point = markPoint - vec2(0.0, surfaceY);
  float aside = abs(point.x);
  float second = sinceImpact - JET_START - JET_SECONDS;
  float crater = 0.034 * toss(sinceImpact / CRATER_SECONDS);
  float craterShare = aside / (0.018 + 0.13 * clamp(sinceImpact, 0.0, CRATER_SECONDS));
  float bowl = craterShare * craterShare;
  float level = crater * (1.0 - bowl) * exp(-0.55 * bowl * bowl);
  level += 0.0036 * smoothstep(0.05, 0.4, sinceImpact) * (ripple(aside, sinceImpact).x + 0.5 * ripple(aside, second).x);
  vec4 uneven = flowAt(vec2(0.07 * point.x + scatter, scatter));
  float below = point.y - level - 0.0005 * clamp(uneven.x, -2.0, 2.0);

  float ends = 1.0 - smoothstep(0.0, lineReach, aside);
  float meniscus = smoothstep(-markPixel, markPixel, below) * exp(-max(below, 0.0) / 0.007) * (1.0 - smoothstep(0.01, 0.022, below));
  float water = ends * (0.42 * hairline(below, 0.001) * max(1.0 + 0.3 * uneven.z, 0.3) + 0.07 * meniscus);
  water += 0.62 * (rings(point, sinceImpact) + 0.6 * rings(point, second));

  float ink = 0.0;
  if (aside < 0.1) {
    ink = bead.w * beadAt(point + vec2(0.0, bead.x), bead.y, bead.z) * inside(below);
    // Backlit, a hollow in the water is dark, and darkest at its wall.
    float hollow = inside(below) * smoothstep(-0.002, 0.006, point.y) * (0.4 + 0.6 * min(bowl, 1.0));
    ink += 26.0 * crater * (hollow + 0.7 * hairline(below, 0.002)) * bell(0.6 * craterShare);
    ink += 1.2 * min(2.0 * waterLine, 1.0) * rebound(point);
  }
  emit(waterLine * water + ink, 0.0, 0.0);
}
