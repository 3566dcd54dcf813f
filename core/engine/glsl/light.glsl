// Soft light from the upper left, falling off toward the edges of the frame.
uniform vec3 shadeStep; // paper in shade over lit paper, less one
uniform vec3 deepStep;  // from shade on to the deepest paper, likewise
uniform vec3 darkest;
uniform float opacity;
uniform vec3 paperColour;

// A paper texture goes under the ink only here, so it is filtered once, and the alpha pass holds over it exactly.
uniform sampler2D tintMap; // its colour, and its shade as in `paper.glsl`
uniform mat3 frameToTint;
uniform float tintLevel;
uniform float tintShare;

const vec2 LIGHT_CENTRE = vec2(0.45, 0.44);

vec3 shading(float shade) {
  return 1.0 + shade * shadeStep + max(shade - 1.0, 0.0) * (deepStep - shadeStep);
}

vec3 materialAt(vec2 inFrame) {
  vec4 tint = textureLod(tintMap, (frameToTint * vec3(inFrame, 1.0)).xy, tintLevel);
  return mix(paperColour, tint.rgb, tintShare) * shading(4.0 * tint.a - 1.0);
}

// Lifted ink is dithered only when it is shown.
vec4 dithered(vec4 colour) {
  return staysLifted ? colour : vec4(colour.rgb + dither(), colour.a);
}

// Both are premultiplied. A picture's `own` colours take no light, and the alpha of `colour` includes theirs.
vec4 lit(vec4 colour, vec4 own, vec2 inFrame) {
  vec2 offset = inFrame - LIGHT_CENTRE;
  float falloff = hasVignette ? dot(offset, offset) : 0.0;
  vec3 light = 1.0 + falloff * (0.85 * shadeStep + 0.45 * falloff * deepStep);
  vec4 seen = vec4(max(colour.rgb * light, darkest * (colour.a - own.a)) + own.rgb, colour.a);
  if (laysTexture) seen += (1.0 - colour.a) * vec4(materialAt(inFrame) * light, 1.0);
  return seen * opacity;
}
