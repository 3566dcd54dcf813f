// One layer of a landscape. Here markPoint runs from 0 to 1 across the layer's plate.
uniform sampler2D inkMap;   // square roots of wash, line and dots; then cover
uniform sampler2D clockMap; // when wash, line and dots arrive, as shares of their turns
uniform float inkLevel;
uniform vec2 cell;
uniform float cellsPerPixel;
uniform vec4 turns; // the progress at which brushwork begins, and how much it takes; then the same for dots
uniform bool standsReady;
uniform float mist;
uniform float presence; // falls to 0 as the glide nears this layer

in vec2 mistPoint;

const float DENSEST = 2.0;
// In progress: a wash swells and deepens, where a line or a dot lands at once.
const float SOAK = 0.13;
const float LANDING = 0.012;
const float DRYING = 0.19;

void main() {
  vec4 texel = textureLod(inkMap, markPoint, inkLevel);
  vec3 coats = DENSEST * texel.rgb * texel.rgb;
  float cover = texel.a;
  float wetness = 0.0;

  if (!standsReady && progressReached < 1.0) {
    vec3 age = progressReached - turns.xxz - turns.yyw * textureLod(clockMap, markPoint, 0.0).rgb;
    float soak = clamp(age.x / SOAK, 0.0, 1.0);
    float film = min(3.0 * soak, 1.0);
    film *= 2.0 - film;
    // The pale tone comes first, and the darks build up in it as further washes would.
    float deepest = 0.12 + DENSEST * soak * soak;
    coats.x = film * mix(coats.x * deepest / (coats.x + deepest), coats.x, soak);
    coats.yz *= clamp(age.yz / LANDING, 0.0, 1.0);
    cover *= film;
    wetness = min(5.0 * coats.x, 0.6) * (1.0 - smoothstep(0.0, DRYING, age.x));
  }

  // Mist only takes ink away, so it is exactly the colour of the paper. It swallows thin washes first.
  float density = coats.x + coats.y + coats.z;
  float billow = flowAt(mistPoint).z;
  float thickness = 0.26 * billow + 0.75 * markPoint.y + 0.85 * mist - 0.62 - 0.22 * texel.r;
  float veil = smoothstep(0.0, 0.6, thickness) * min(4.0 * mist, 1.0);
  float left = (1.0 - 0.94 * veil) * smoothstep(0.0, 1.0, presence * (1.0 + (1.0 - presence) * clamp(-0.4 * billow, -0.9, 0.9)));
  emit(density * left, wetness * left, cover * presence * min(strength, 1.0));
}
