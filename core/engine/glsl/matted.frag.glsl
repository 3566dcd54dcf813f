// Lays marks through a matte. Its ink is 1 or more in its body, so only its thin edges let part through.
uniform sampler2D densityMap;
uniform sampler2D colourMap;
uniform sampler2D matteMap;

layout(location = 0) out vec4 densityOut;
layout(location = 1) out vec4 colourOut;

void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy);
  vec4 matte = texelFetch(matteMap, texel, 0); // ink, accent, wetness, and what it hides
  float cover = min(max(smoothstep(0.0, 1.0, matte.x + matte.y), matte.a), 1.0);
  float shown = isInverted ? 1.0 - cover : cover;
  densityOut = shown * texelFetch(densityMap, texel, 0);
  colourOut = hasColour ? shown * texelFetch(colourMap, texel, 0) : vec4(0.0);
}
