// Soft light from the upper left, falling off toward the edges of the frame.
uniform vec3 shadeStep; // paper in shade over lit paper, less one
uniform vec3 deepStep;  // from shade on to the deepest paper, likewise
uniform vec3 darkest;
uniform float opacity;

const vec2 LIGHT_CENTRE = vec2(0.45, 0.44);

// The colour is premultiplied.
vec4 lit(vec4 colour, vec2 inFrame) {
  vec2 offset = inFrame - LIGHT_CENTRE;
  float falloff = dot(offset, offset);
  vec3 light = 1.0 + falloff * (0.85 * shadeStep + 0.45 * falloff * deepStep);
  return vec4(max(colour.rgb * light, darkest * colour.a), colour.a) * opacity;
}
