// A line is one pixel wide at any size, so its density makes up for the pixel's width.
in vec4 optics;
in float blur;

uniform float weight;

out vec2 result;

void main() {
  // Where it runs toward the eye, light crosses more of it: so a ring seen from the side has two dark eyes.
  float foreshortening = inversesqrt(max(1.06 - optics.x * optics.x, 0.06));
  result = weight * optics.y * foreshortening * vec2(1.0 - blur, blur);
}
