uniform sampler2D stateMap;

in vec4 fetch; // the place in the picture, its share and its mipmap

out vec4 result;

void main() {
  result = fetch.z * textureLod(stateMap, fetch.xy, fetch.w);
}
