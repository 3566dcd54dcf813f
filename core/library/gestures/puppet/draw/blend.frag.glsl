// States are summed while premultiplied. Laid one over another, they would thin in the middle of a blend.
uniform sampler2D stateMap0;
uniform sampler2D stateMap1;
uniform sampler2D stateMap2;
uniform sampler2D stateMap3;
uniform vec4 shares;
uniform vec4 levels;

in vec4 nearPoints;
in vec4 farPoints;

out vec4 result;

void main() {
  result = shares.x * textureLod(stateMap0, nearPoints.xy, levels.x);
  result += shares.y * textureLod(stateMap1, nearPoints.zw, levels.y);
  if (blendsFour) {
    result += shares.z * textureLod(stateMap2, farPoints.xy, levels.z);
    result += shares.w * textureLod(stateMap3, farPoints.zw, levels.w);
  }
}
