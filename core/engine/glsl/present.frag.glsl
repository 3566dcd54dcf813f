// Photographs the kept picture of the sheet. Its mark space is the frame, from 0 to 1.
uniform sampler2D pictureMap;
uniform sampler2D ownMap;
uniform vec4 frameToPicture; // scale, then offset

in vec2 markPoint;
out vec4 result;

void main() {
  vec2 point = markPoint * frameToPicture.xy + frameToPicture.zw;
  result = dithered(lit(texture(pictureMap, point), hasColour ? texture(ownMap, point) : vec4(0.0), markPoint));
}
