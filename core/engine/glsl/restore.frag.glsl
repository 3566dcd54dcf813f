// Puts back the flattened marks, or bare paper if there are none.
uniform sampler2D densityMap;
uniform sampler2D colourMap;

layout(location = 0) out vec4 densityOut;
layout(location = 1) out vec4 colourOut;

void main() {
  densityOut = vec4(0.0);
  colourOut = vec4(0.0);
  if (hasDensity) densityOut = texelFetch(densityMap, ivec2(gl_FragCoord.xy), 0);
  if (hasColour) colourOut = texelFetch(colourMap, ivec2(gl_FragCoord.xy), 0);
}
