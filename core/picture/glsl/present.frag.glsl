// Photographs the kept picture of the sheet.
uniform sampler2D pictureMap;
uniform mat3 sheetToPicture;

in vec2 sheetPoint;
out vec4 result;

void main() {
  result = lit(texture(pictureMap, (sheetToPicture * vec3(sheetPoint, 1.0)).xy).rgb, sheetPoint);
}
