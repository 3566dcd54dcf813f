import { placement, transformPoint } from '../../../basics/math/affine';
import { createRandom, hashSeed } from '../../../basics/math/random';
import { mix, smoothstep } from '../../../basics/math/scalar';
import type { Values } from '../../../basics/params/spec';
import { fitLines, type Polyline, polylinesOf } from '../../../basics/paths/polylines';
import { BRUSHES } from '../../../materials/brush/brushes';
import { BRUSH_PIXELS, type Hand, moveHand } from '../../../materials/brush/hand';
import { wanderingPath } from '../../../materials/brush/Walker';
import { ensoPoints } from './enso';
import type { StrokeSpecs } from './params';

/** A drawing with more in it wants a finer brush. */
const NATURAL_RADIUS = { enso: 70, path: 40, drawing: 17 };

/** The beat's own path, or else the walker's if it wanders. That ends with a lift of the brush. */
function pathOf({ path, wander }: Values<StrokeSpecs>, seed: number): readonly Polyline[] {
  const own = polylinesOf(path);
  if (own.length || !wander) return own;
  const steps = wanderingPath(hashSeed(seed, 'walk'), wander);
  // Turned so that it ends level with its start, it crosses the frame the same way on every seed.
  const [endX, endY] = steps[steps.length - 1];
  const level = placement(0, 0, 1, -Math.atan2(endY, endX));
  const walked = steps.map(([x, y, pressure = 1], step) => {
    const lift = Math.sqrt(smoothstep(1, 0.65, step / (steps.length - 1)));
    return [...transformPoint(level, [x, y]), 1.2 * pressure * mix(0.06, 1, lift)] as const;
  });
  return polylinesOf(walked);
}

/** How the hand moves through a beat's strokes. `drawing` holds the lines of its SVG, if it has one. */
export function strokeHand(params: Values<StrokeSpecs>, seed: number, drawing?: readonly Polyline[]): Hand {
  const random = createRandom(hashSeed(seed, 'hand'));
  const given = drawing ?? pathOf(params, seed);
  const lines = fitLines(given.length ? given : polylinesOf(ensoPoints(params.opening, random)), BRUSH_PIXELS);
  const { width, thirst } = BRUSHES[params.brush];
  const radius = NATURAL_RADIUS[drawing ? 'drawing' : given.length ? 'path' : 'enso'] * width * params.width;
  return moveHand(lines, radius, params.dryness * thirst, random);
}
