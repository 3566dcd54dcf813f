// The paper under a pixel of the target. Found from the pixel, not from a varying, it is the same to the last bit
// however the target was cut into quads. If it `drawsFrame`, the target is the canvas, whose rows run upward.
uniform mat3 pixelToPaper;
uniform mat3 pixelToFrame;

layout(location = 0) out vec4 result;
layout(location = 1) out vec4 ownResult;

Paper ground() {
  return paperAt((pixelToPaper * vec3(gl_FragCoord.xy, 1.0)).xy);
}

// Takes what `lit` does. A kept picture holds the two apart until it is photographed.
void finish(vec4 colour, vec4 own) {
  result = dithered(drawsFrame ? lit(colour, own, (pixelToFrame * vec3(gl_FragCoord.xy, 1.0)).xy) : colour);
  ownResult = own;
}
