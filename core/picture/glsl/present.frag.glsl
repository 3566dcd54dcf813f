// Photographs the kept picture of the sheet. Its mark space is the frame, from 0 to 1.
uniform sampler2D pictureMap;
uniform vec4 frameToPicture; // scale, then offset

in vec2 markPoint;
out vec4 result;

void main() {
  result = lit(texture(pictureMap, markPoint * frameToPicture.xy + frameToPicture.zw), markPoint);
}
