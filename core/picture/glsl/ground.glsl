// The paper under a pixel of the target. Found from the pixel, not from a varying, it is the same to the last bit
// however the target was cut into quads. If it `drawsFrame`, the target is the canvas, whose rows run upward.
uniform mat3 pixelToPaper;
uniform mat3 pixelToFrame;

out vec4 result;

Paper ground() {
  return paperAt((pixelToPaper * vec3(gl_FragCoord.xy, 1.0)).xy);
}


// The colour is premultiplied.
void finish(vec4 colour) {
  result = drawsFrame ? lit(colour, (pixelToFrame * vec3(gl_FragCoord.xy, 1.0)).xy) : colour;
}
