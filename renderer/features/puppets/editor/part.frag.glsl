// A part's two strongest states, blended. Under its weights the picture pales, so that dark means strong.
uniform sampler2D firstState; // premultiplied
uniform sampler2D secondState;
uniform vec2 shares;
uniform float opacity;
uniform float showsWeights;

in vec4 inStates;
in float strength;

out vec4 colour;

const vec3 LUMA = vec3(0.2126, 0.7152, 0.0722);
const vec3 PALE_SHADOW = vec3(0.72, 0.69, 0.63);
const vec3 PALE_LIGHT = vec3(1.0, 0.99, 0.96);
const vec3 STRONG = vec3(0.09, 0.1, 0.15);

vec4 within(sampler2D picture, vec2 place) {
  vec2 inside = step(0.0, place) * step(place, vec2(1.0));
  return texture(picture, place) * inside.x * inside.y;
}

void main() {
  vec4 own = shares.x * within(firstState, inStates.xy) + shares.y * within(secondState, inStates.zw);
  // A thin wash is filled in, or it could never look dark.
  float cover = min(4.0 * own.a, 1.0);
  vec3 pale = mix(PALE_SHADOW, PALE_LIGHT, dot(own.rgb, LUMA) + 1.0 - own.a);
  vec3 weighted = pale * mix(vec3(1.0), STRONG, clamp(strength, 0.0, 1.0));
  colour = opacity * mix(own, cover * vec4(weighted, 1.0), showsWeights);
}
