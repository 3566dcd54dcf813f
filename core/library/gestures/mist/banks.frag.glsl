// Mist is paper left bare: each bank has a torn crest with a breath of wash behind it, and thins away below.
uniform sampler2D flowMap;
uniform float cover;
uniform float softness;
uniform float shadow;
uniform float gathered;

in vec4 belowCrest;
in vec4 fullness;
in vec2 tearPoint;
in vec2 inBand;
out vec4 result; // the share of ink hidden, and the density of the wash

const float SHADOW_DENSITY = 0.16;

vec4 ease(vec4 share) {
  share = clamp(share, 0.0, 1.0);
  return share * share * (3.0 - 2.0 * share);
}

void main() {
  vec2 clouds = textureLod(flowMap, tearPoint, 0.0).zw;
  vec4 tear = vec4(clouds, -clouds);
  vec4 depth = belowCrest + 0.042 * tear;
  vec4 full = clamp(fullness + 0.17 * tear.yzwx, 0.0, 1.0);

  vec4 edge = (0.035 + 0.2 * softness) * clamp(1.0 + 0.55 * tear.wxyz, 0.35, 2.0) + 0.1 * (1.0 - gathered);
  vec4 crest = ease(depth / edge + 0.3);
  vec4 body = crest * ease(1.25 - depth / (0.02 + 0.26 * full)) * ease(2.0 * full);
  // A thinner haze hangs round each bank, so that none cuts dark ink like a stripe.
  vec4 haze = ease(1.0 - abs(depth - 0.06) / 0.34) * full;
  vec4 clear = 1.0 - cover * mix(body, haze, 0.3);

  vec4 behind = clamp(1.0 + depth / (0.03 + 0.17 * full), 0.0, 1.0);
  vec4 wash = behind * behind * (1.0 - crest) * full * clamp(0.8 + 0.35 * tear.yzwx, 0.0, 1.5);
  float shade = dot(wash, vec4(clear.y * clear.z, clear.z * clear.w, clear.w, 1.0) * vec4(1.0, 1.0, 0.9, 0.8));

  vec2 margin = clamp((1.0 - abs(inBand)) * vec2(12.0, 4.0), 0.0, 1.0);
  margin *= margin * (3.0 - 2.0 * margin);
  float present = gathered * margin.x * margin.y;
  result = present * vec4(1.0 - clear.x * clear.y * clear.z * clear.w, SHADOW_DENSITY * shadow * shade, 0.0, 0.0);
}
