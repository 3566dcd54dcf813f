// One layer of a landscape. Here markPoint runs from 0 to 1 across the layer's raster.
uniform sampler2D inkMap;   // square roots of wash, line and dots; then cover
uniform sampler2D clockMap; // when wash, line and dots arrive, as shares of their turns
uniform float inkLevel;
uniform float sharpen;
uniform vec4 turns; // the progress at which brushwork begins, and how much it takes; then the same for dots

in vec4 air;

const float DENSEST = 2.0;
// In progress: a wash swells and deepens, where a line or a dot lands at once.
const float SOAK = 0.13;
const float LANDING = 0.012;
const float DRYING = 0.19;

void main() {
  vec4 texel = textureLod(inkMap, markPoint, inkLevel);
  if (isSharpened) {
    // Gives back the crispness that filtering takes from a magnified raster, within bounds so that no halo shows.
    vec3 detail = texel.rgb - textureLod(inkMap, markPoint, 1.0).rgb;
    texel.rgb = max(texel.rgb + sharpen * clamp(detail, -0.08, 0.08), 0.0);
  }
  vec3 coats = DENSEST * texel.rgb * texel.rgb;
  float cover = texel.a;
  float wetness = 0.0;

  if (isPainting) {
    vec3 age = progressReached - turns.xxz - turns.yyw * textureLod(clockMap, markPoint, 0.0).rgb;
    float soak = clamp(age.x * (1.0 / SOAK), 0.0, 1.0);
    float film = min(3.0 * soak, 1.0);
    film *= 2.0 - film;
    // The pale tone comes first, and the darks build up in it as further washes would.
    float deepest = 0.12 + DENSEST * soak * soak;
    coats.x *= film * mix(deepest / (coats.x + deepest), 1.0, soak);
    coats.yz *= clamp(age.yz * (1.0 / LANDING), 0.0, 1.0);
    cover *= film;
    wetness = min(5.0 * coats.x, 0.6) * clamp(1.0 - age.x * (1.0 / DRYING), 0.0, 1.0);
  }

  // Mist only takes ink away, so it is exactly the colour of the paper. It swallows thin washes first.
  float veil = clamp(air.x - 0.45 * texel.r, 0.0, 1.0);
  float left = air.z * (1.0 - air.y * veil * veil * (3.0 - 2.0 * veil));
  emit((coats.x + coats.y + coats.z) * left, wetness * left, cover * air.w);
}
