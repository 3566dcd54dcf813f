// Reads a wet bake.
uniform sampler2D clockMap;
uniform sampler2D laidMap;
uniform sampler2D soakMap;
uniform mat3 markToField;
uniform float fieldLevel;
uniform float furthest;

struct Fields {
  float clock;        // progress at first contact
  float laterClock;   // and at a later pass
  float sourceClock;  // and at the contact that this spot's water came from
  float travelled;    // how far that water came, in mark units
  float contact;      // about 1 fills the tooth
  float laterContact;
  float tone;         // density of the ink laid here
  float wetness;
  float budget;       // how far the water can go, in mark units
  float sourceTone;
  float hair;         // above 0 on fibres that wick ahead of the front
  float cloud;        // the patch's flocs, from -4 to 4, with whatever the bake added to them
};

Fields fieldsHere() {
  vec2 point = (markToField * vec3(markPoint, 1.0)).xy;
  vec4 clocks = textureLod(clockMap, point, 0.0);
  vec4 laid = textureLod(laidMap, point, fieldLevel) * vec4(3.0, 3.0, 2.0, 1.0);
  vec4 soak = textureLod(soakMap, point, fieldLevel);
  return Fields(
    clocks.x, clocks.y, clocks.z, steered(clocks.w * furthest),
    laid.x, laid.y, laid.z, laid.w,
    soak.x * soak.x * furthest, 2.0 * soak.y, 2.0 * soak.z - 1.0, 8.0 * soak.w - 4.0
  );
}
