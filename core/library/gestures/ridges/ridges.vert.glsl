// Mist is soft enough to be worked out at the corners of tiles, for a fraction of what it would cost at every pixel.
uniform sampler2D flowMap;
uniform mat3 rasterToMist;
uniform float mist;
uniform float presence; // falls to 0 as the glide nears this layer
uniform float clarity;  // rises from 1 as the glide leaves less air in between
uniform float solidity; // a thinned mountain lets what is behind it show

in vec2 position; // from 0 to 1 across the layer's raster
out vec4 air;     // the mist's thickness; the most that it may take; then what scales ink, and cover

void main() {
  float billow = textureLod(flowMap, (rasterToMist * vec3(position, 1.0)).xy, 0.0).z;
  float low = smoothstep(0.32 - 0.5 * mist, 0.95 - 0.5 * mist, position.y) * min(4.0 * mist, 1.0);
  // A ridge that the glide is about to reach comes apart in the same billows.
  float kept = presence * (1.0 - (1.0 - presence) * clamp(0.5 * billow, -0.9, 0.9));
  air = vec4(0.42 * billow + 1.4 * mist - 0.2, 0.95 * low, clarity * kept * kept, solidity * kept);
  place(position);
}
