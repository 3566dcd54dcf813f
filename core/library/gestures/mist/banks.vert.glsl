// The broad shape of four banks, one to a component, from the furthest and highest to the nearest.
uniform sampler2D flowMap;
uniform float height;
uniform float wisps;
uniform float billow;
uniform float gathered;
uniform float drifted;
uniform vec2 scatter;
uniform vec4 middles;

in vec2 position;

out vec4 belowCrest; // in heights of the band
out vec4 fullness;   // 1 in the thick of a bank, 0 past its ends
out vec2 tearPoint;
out vec2 inBand;

const vec4 LEVELS = vec4(-0.16, -0.06, 0.04, 0.14);
const vec4 PARALLAX = vec4(0.5, 0.68, 0.84, 1.0);

vec4 flowAt(vec2 point) {
  return textureLod(flowMap, point + scatter, 0.0);
}

void main() {
  // Features follow the band's height, but less than in proportion: a taller band has more of them.
  float grain = inversesqrt(height);
  vec2 carried = vec2(position.x - 0.75 * drifted, position.y * height) * grain;
  vec2 curl = flowAt(carried * vec2(0.42, 0.8)).xy;
  for (int bank = 0; bank < 4; bank++) {
    float along = (position.x - PARALLAX[bank] * drifted) * grain + 0.06 * billow * curl.x;
    vec4 lie = flowAt(vec2(0.16 * along, 0.23 * float(bank) + 0.04 * position.y));
    float fromMiddle = (position.x - middles[bank]) / (0.5 - abs(middles[bank]));
    float ends = 1.0 - fromMiddle * fromMiddle;
    float full = min(ends, 1.0) * (1.05 - 0.55 * wisps + (0.1 + 0.4 * wisps) * lie.x * step(0.0, ends));
    fullness[bank] = full - 0.6 * (1.0 - gathered);
    float crest = LEVELS[bank] + 0.035 * lie.y - (0.06 + 0.1 * billow) * (clamp(fullness[bank], -0.5, 1.2) - 0.3);
    belowCrest[bank] = position.y - crest + billow * (0.035 * curl.y + 0.03 * lie.z);
  }
  tearPoint = scatter.yx + carried * vec2(mix(0.4, 1.7, billow), 2.6) + billow * vec2(0.06, 0.06) * curl;
  inBand = 2.0 * position;
  gl_Position = vec4(inBand, 0.0, 1.0);
}
