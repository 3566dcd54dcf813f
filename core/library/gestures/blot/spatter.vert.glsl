// A box round each droplet. It swells from nothing as the spatter passes its rank.
uniform float spatter;

in vec2 position;
in vec2 centre;
in vec3 build; // radius, stretch, and the least spatter that throws it

flat out vec2 dropletCentre;
flat out float dropletRadius;
flat out float dropletStretch;

void main() {
  dropletCentre = centre;
  dropletRadius = build.x * smoothstep(0.0, 0.05, spatter - build.z);
  dropletStretch = build.y;
  place(position);
}
