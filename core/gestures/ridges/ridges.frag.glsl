// One layer of a landscape. Here markPoint runs from 0 to 1 across the layer's plate.
uniform sampler2D inkMap;   // square roots of wash, line and dots; then cover
uniform sampler2D clockMap; // when wash, line and dots arrive, as shares of their turns
uniform float inkLevel;
uniform float sharpen;   // above 0 where a cell spans more than a pixel
uniform vec4 turns; // the progress at which brushwork begins, and how much it takes; then the same for dots
uniform bool standsReady;
uniform float mist;
uniform float presence; // falls to 0 as the glide nears this layer

uniform float clarity;  // rises from 1 as the glide leaves less air in between

in vec2 mistPoint;

const float DENSEST = 2.0;
// In progress: a wash swells and deepens, where a line or a dot lands at once.
const float SOAK = 0.13;
const float LANDING = 0.012;
const float DRYING = 0.19;

void main() {
  vec4 texel = textureLod(inkMap, markPoint, inkLevel);
  if (sharpen > 0.0) {
    // Gives back the crispness that filtering takes from a magnified plate, within bounds so that no halo shows.
    vec3 detail = texel.rgb - textureLod(inkMap, markPoint, 1.0).rgb;
    texel.rgb = max(texel.rgb + sharpen * clamp(detail, -0.08, 0.08), 0.0);
  }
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
  float low = smoothstep(0.32 - 0.5 * mist, 0.95 - 0.5 * mist, markPoint.y) * min(4.0 * mist, 1.0);
  float left = 1.0;
  if (low > 0.0 || presence < 1.0) {
    float billow = flowAt(mistPoint).z;
    left -= 0.95 * low * smoothstep(0.0, 0.7, 0.28 * billow + mist - 0.12 - 0.2 * texel.r);
    // A ridge that the glide is about to reach comes apart in the same billows.
    float kept = presence * (1.0 - (1.0 - presence) * clamp(0.5 * billow, -0.9, 0.9));
    left *= kept * kept;
    cover *= kept;
  }
  emit((coats.x + coats.y + coats.z) * clarity * left, wetness * left, cover * min(strength, 1.0));
}
