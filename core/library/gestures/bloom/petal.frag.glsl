// A pleated bell of thin ink, whose sides roll back. Its far wall rolls less than its near one, so their edges cross.
uniform float stemness;

const float THINNESS = 0.085;
const vec2 CORE = vec2(0.66, -0.08);
const float SWIRL_REACH = 0.34;
const float FAR_ROLL = 0.68;
const float PLEATING = 0.29;
const float SOFTEST_HEM = 0.18;

void main() {
  Water water = waterHere();
  float side = water.point.x < 0.0 ? -1.0 : 1.0;
  vec2 here = vec2(abs(water.point.x), water.point.y);
  vec2 arm = here - CORE;
  float swirl = falloff(dot(arm, arm) / (SWIRL_REACH * SWIRL_REACH));
  float angle = roll * swirl * (1.0 + side * (grain.x - 0.5)) * ease(2.0 * here.x);
  vec2 near = CORE + turned(arm, angle);
  vec2 far = CORE + turned(arm, FAR_ROLL * angle);

  // From here on, x is the near wall and y the far one.
  vec2 ahead = vec2(near.y, far.y);
  vec2 down = max(1.0 + ahead / behind, 0.0);
  vec2 flared = down * mix(vec2(1.0), down, 1.3 * grain.y - 0.3);
  vec2 width = mix(vec2(rootWidth), neckWidth * vec2(0.98, 0.82), flared / (1.0 + 0.16 * flared * flared));
  vec2 across = side * min(vec2(near.x, far.x) / width, 1.5);
  vec2 tip = max(ahead + 0.15, 0.0) / vec2(0.8, 0.56);
  vec2 skin = 1.0 - across * across - tip * tip;
  // Equal steps round the bell crowd together toward its sides.
  float around = PLEATING * across.x * (1.0 + 0.35 * across.x * across.x);
  vec3 pixel = fwidth(vec3(skin, FLOW_SLOPE * around));

  float density = 0.0;
  if (max(skin.x + pixel.x, skin.y + pixel.y) > -SOFTEST_HEM) {
    vec4 pleats = flowAt(grain + vec2(around, 0.03 * down.x));
    // Here and there the hem has already dissolved.
    float lost = ease(0.25 + 0.2 * pleats.y + 0.35 * water.cloud) * ease(near.y + 0.9);
    vec4 thickness = vec4(0.002 + 0.98 * SOFTEST_HEM * lost, 0.006, 0.004, 0.012);
    vec4 folds = sheets(vec4(skin, pleats.xy - vec2(0.55, 0.45)), thickness + pixel.xyzz);
    float pleated = mix(0.7, 0.55 * folds.z + 0.4 * folds.w + max(0.22 + 0.3 * pleats.z, 0.0), resolved(width.x));
    // Ink that is wound in is stretched thin, and little but its edge still shows.
    float edges = (0.52 * folds.x + 0.32 * folds.y) * (1.0 - 0.85 * lost) * (1.0 - ease(1.15 * swirl));
    float body = ease(skin.x / (0.15 + lost + 0.6 * tip.x)) * pleated * (1.0 - ease(1.5 * swirl));
    // A stem is oldest and faintest at its top, and has no hem: it thins away into the heart.
    float fade = ease(mix(8.0, 1.7, stemness) * down.x) * (1.0 - stemness * ease(0.8 * near.y + 0.7));
    density = THINNESS * ink * (edges + body) * fade * max(1.0 + 0.2 * water.cloud, 0.0);
  }
  emit(density, 0.0, 0.0);
}
