// A stroke lands, swells and lifts to a point, splitting into bristle lanes as it goes. Its grain flies with it.
in vec2 inStroke;
flat in vec4 shape;
flat in vec3 ink;

const float EDGE_PIXELS = 1.5;

void main() {
  float reach = shape.x, radius = shape.z, belly = shape.w;
  float along = clamp(inStroke.x / reach, 0.0, 1.0);
  float aside = inStroke.y - 4.0 * shape.y * along * (1.0 - along);
  float landing = min(along / belly, 1.0);
  float lifting = max(along - belly, 0.0) / (1.0 - belly);
  float pressure = sqrt(landing * (2.0 - landing)) * (1.0 - lifting * lifting * (1.6 - 0.6 * lifting));

  vec4 lanes = flowAt(vec2(0.07 * along, 0.2 * aside / (radius * (0.7 + 0.3 * pressure))) + ink.z * vec2(7.0, 1.0));
  vec4 tooth = flowAt(vec2(0.5 * along, 0.12 * aside / radius) + ink.z * vec2(3.0, 11.0));
  // Lanes too fine to draw are left as the grey that they average to.
  float detail = smoothstep(1.0, 3.5, radius / markPixel);
  float fineDetail = smoothstep(2.0, 9.0, radius * pressure / markPixel);
  float halfWidth = radius * pressure * (1.0 + 0.09 * detail * tooth.x);
  float edge = EDGE_PIXELS * markPixel;
  float inside = clamp((halfWidth - aside) / edge + 0.5, 0.0, 1.0) + clamp((halfWidth + aside) / edge + 0.5, 0.0, 1.0) - 1.0;

  float spent = ink.y * (0.5 + 0.85 * along * along);
  float bristle = detail * (0.85 * lanes.x + fineDetail * (0.6 * lanes.z + 0.4 * tooth.w));
  float blur = mix(1.6, 0.5, detail);
  float caught = smoothstep(-blur, blur, bristle + 1.7 - 3.3 * spent);
  // Coverage thins the light that ink absorbs, not its density: scaled plainly, dark edges would stay jagged.
  float absorbed = 1.0 - exp(-1.6 * ink.x * (1.1 - 0.25 * along + 0.12 * bristle));
  emit(-log(1.0 - absorbed * max(inside, 0.0) * caught) / 1.6, 0.0, 0.0);
}
