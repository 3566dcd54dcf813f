// What every transition shares. Its mark space is the frame, with the shorter side as the unit.
uniform float phase; // -1 as it begins, 0 at the cut, 1 as it ends
uniform vec2 scatter;
uniform vec2 halfFrame;
