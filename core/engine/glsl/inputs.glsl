// What every mark's fragment shader may read, besides the constants of its `Ground`.
in vec2 markPoint;
in vec2 sheetPoint;

uniform float markPixel;  // one pixel of the target, in mark units
uniform float sheetPixel; // one pixel of the target, in sheet pixels: 1 at 1080p, 2 at 540p
uniform float beatTime;   // seconds since the beat began; stops once the mark has settled
uniform float beatDuration;
uniform float progressReached; // the most that the beat's curve has reached so far

uniform sampler2D contactMap;
uniform sampler2D flowMap;

const float CONTACT_STEPS = 1024.0;

// The share of the beat's duration at which its curve first reaches some progress.
float contactShare(float progress) {
  return textureLod(contactMap, vec2((progress * (CONTACT_STEPS - 1.0) + 0.5) / CONTACT_STEPS, 0.5), 0.0).r;
}

// Seconds since the curve reached some progress; negative until then.
float ageAt(float progress) {
  return beatTime - beatDuration * contactShare(progress);
}

// A seamless field that repeats every unit. xy: a curl, with about 4 eddies a unit. z, w: clouds with finer detail.
// Each has a deviation of about 1.
vec4 flowAt(vec2 point) {
  return textureLod(flowMap, point, 0.0);
}

const float MOST_HELD_BACK = 20.0; // sheet pixels

// How far water has had to come, given its way over plain paper. A paper texture's ridges hold it back; its grooves do not.
float steered(float travelled) {
  if (!onTexture) return travelled;
  float ridge = 1.0 - smoothstep(-0.9, 0.9, paperHere().flocs);
  return travelled + ridge * min(1.1 * travelled, MOST_HELD_BACK * markPixel / sheetPixel);
}
