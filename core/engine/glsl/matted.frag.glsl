// Lays marks through a matte. Any ink darker than a pale wash is solid, so only a matte's thin edges let part through.
uniform sampler2D densityMap;
uniform sampler2D colourMap;
uniform sampler2D matteMap;

layout(location = 0) out vec4 densityOut;
layout(location = 1) out vec4 colourOut;

const float SOLID_DENSITY = 0.16;

void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy);
  vec4 matte = texelFetch(matteMap, texel, 0); // ink, accent, wetness, and what it hides
  float ink = matte.x + matte.y;
  // A black edge passes that density within a part of a pixel, and would come out jagged.
  float solid = max(SOLID_DENSITY, fwidth(ink));
  float cover = max(smoothstep(0.0, solid, ink), min(matte.a, 1.0));
  float shown = isInverted ? 1.0 - cover : cover;
  densityOut = shown * texelFetch(densityMap, texel, 0);
  colourOut = hasColour ? shown * texelFetch(colourMap, texel, 0) : vec4(0.0);
}
