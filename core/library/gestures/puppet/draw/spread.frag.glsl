// One direction of a Gaussian blur.
uniform sampler2D sourceMap;
uniform vec2 stride; // from one tap to the next
uniform float deviation; // in taps
uniform int taps; // on either side

in vec2 point;
out vec4 result;

vec2 tapAt(float place) {
  return textureLod(sourceMap, point + place * stride, 0.0).xy;
}

void main() {
  vec3 total = vec3(tapAt(0.0), 1.0);
  // One filtered fetch between two taps takes them both.
  for (int tap = 1; tap <= taps; tap += 2) {
    vec2 away = vec2(tap, tap + 1) / deviation;
    vec2 weights = exp(-0.5 * away * away);
    float weight = weights.x + weights.y + 1e-20;
    float place = float(tap) + weights.y / weight;
    total += weight * vec3(tapAt(place) + tapAt(-place), 2.0);
  }
  result = vec4(total.xy / total.z, 0.0, 0.0);
}
