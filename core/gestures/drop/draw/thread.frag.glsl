// A line is one pixel wide at any size, so its density makes up for the pixel's width.
in vec4 optics;
in float blur;

uniform float weight;

out vec2 result;

void main() {
  result = weight * optics.y * vec2(1.0 - blur, blur);
}
