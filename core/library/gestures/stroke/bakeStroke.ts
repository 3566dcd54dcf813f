import { createRandom } from '../../../basics/math/random';
import type { Polyline } from '../../../basics/paths/polylines';
import type { BakeInput } from '../../../engine/marks/gesture';
import { bakeBrush, type BrushBake } from '../../../materials/brush/bakeBrush';
import { BRUSHES } from '../../../materials/brush/brushes';
import type { StrokeSpecs } from './params';
import { strokeHand } from './strokeHand';

export function bakeStroke({ params, seed, paper, detail, gathered }: BakeInput<StrokeSpecs, Polyline[]>): BrushBake {
  const options = { kind: BRUSHES[params.brush], wetness: params.wetness, paper, detail };
  return bakeBrush(strokeHand(params, seed, gathered), options, createRandom(seed));
}
