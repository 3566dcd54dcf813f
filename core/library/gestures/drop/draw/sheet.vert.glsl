// Places a point of ink between two keys, and works out how it takes the light.
in vec4 position; // at the key's start, then its middle
in vec4 ending;   // position at its end; the root of its darkness at the start and the end
in float streak;
in vec4 facing;   // toward the eye at start, middle and end; then 1 for a strand of a core
in vec4 clarity;  // blur at start and end; depth at start and end

uniform mat3 inkToClip;
uniform float perWord;
uniform float along;    // 0 to 1 through the key
uniform float tone;     // for thin sheets
uniform float softness;
uniform vec2 fading;    // how far down the wake has dissolved, and how fully

out vec4 optics; // facing, density, thickness squared, streak
out float blur;

const float CORE_TONE = 0.3;
const float HAIRLINE = 0.07;
const float FOCUS_DEPTH = 0.08;

void main() {
  vec3 parabola = vec3((1.0 - along) * (1.0 - 2.0 * along), 4.0 * along * (1.0 - along), along * (2.0 * along - 1.0));
  vec2 point = perWord * (parabola.x * position.xy + parabola.y * position.zw + parabola.z * ending.xy);
  vec2 roots = perWord * ending.zw;
  float solid = facing.w;
  float ink = mix(roots.x * roots.x, roots.y * roots.y, along) * mix(tone, CORE_TONE, solid);

  float stale = fading.y * (1.0 - smoothstep(0.0, fading.x, point.y));
  ink *= 1.0 - stale;
  float defocus = smoothstep(0.04, 0.45, abs(mix(clarity.z, clarity.w, along) - FOCUS_DEPTH));
  float melted = smoothstep(0.25, 0.8, mix(clarity.x, clarity.y, along));
  blur = 1.0 - (1.0 - 0.88 * solid) * (1.0 - melted) * (1.0 - 0.6 * stale) * (1.0 - softness * mix(softness * softness, 1.0, defocus));

  // Dense ink is a thick sheet, with a blunt fold.
  float thickness = HAIRLINE + 0.5 * ink / (ink + 0.35);
  optics = vec4(dot(parabola, facing.xyz), ink * (1.0 + 1.5 * thickness), thickness * thickness, perWord * streak);
  
  gl_Position = vec4((inkToClip * vec3(point, 1.0)).xy, 0.0, 1.0);
}
