// Lays a group's marks, painted in one pose, where the group now is.
uniform sampler2D densityMap;
uniform sampler2D colourMap;

in vec2 paperPoint; // of the cel

layout(location = 0) out vec4 densityOut;
layout(location = 1) out vec4 colourOut;

void main() {
  densityOut = textureLod(densityMap, paperPoint, 0.0);
  colourOut = hasColour ? textureLod(colourMap, paperPoint, 0.0) : vec4(0.0);
}
