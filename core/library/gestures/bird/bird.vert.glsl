// Lays a box round one stroke of the brush.
uniform float markPixel;

in vec2 position; // 0 to 1 along the box, -1 to 1 across it
in vec4 ends;
in vec4 bow;  // a point that the stroke passes through, its radius, and how far along it is widest
in vec3 load; // density, dryness, and a seed for the bristles

out vec2 inStroke;
flat out vec4 shape; // length, bow, radius, belly
flat out vec3 ink;

void main() {
  vec2 chord = ends.zw - ends.xy;
  float radius = bow.z;
  float span = max(length(chord), 1e-9);
  vec2 along = chord / span;
  vec2 across = vec2(-along.y, along.x);
  // Seen end on, a stroke is still a round dab.
  float reach = sqrt(span * span + 4.0 * radius * radius);
  float bend = dot(bow.xy - ends.xy, across) * span / reach;
  float margin = 1.5 * markPixel;
  inStroke = vec2(
    mix(-margin, reach + margin, position.x),
    0.5 * bend + position.y * (0.5 * abs(bend) + 1.2 * radius + margin)
  );
  shape = vec4(reach, bend, radius, bow.w);
  ink = load;
  place(ends.xy + along * (inStroke.x - 0.5 * (reach - span)) + across * inStroke.y);
}
