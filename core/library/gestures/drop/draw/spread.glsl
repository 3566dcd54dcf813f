// The mean of four taps on a square: `reach` holds two neighbouring corners of it.
vec2 spread(sampler2D map, vec2 centre, vec4 reach) {
  return 0.25 * (textureLod(map, centre + reach.xy, 0.0).rg + textureLod(map, centre - reach.xy, 0.0).rg +
                 textureLod(map, centre + reach.zw, 0.0).rg + textureLod(map, centre - reach.zw, 0.0).rg);
}
