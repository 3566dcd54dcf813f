import { expect, it } from 'vitest';
import { resolveParams } from '../../params/resolve';
import { BRUSH_PIXELS, moveHand } from './hand';
import { STROKE_PARAMS } from './params';

const walk = (params: object, seed = 1) => moveHand(resolveParams(STROKE_PARAMS, { params } as never), seed).strokes[0];
const lengthOf = (params: object): number => walk(params).at(-1).distance / BRUSH_PIXELS;

it('wanders further from a straight line as it is told to, differently for each seed', () => {
  expect(lengthOf({ wander: 0.2 })).toBeLessThan(1.05);
  expect(lengthOf({ wander: 2 })).toBeGreaterThan(1.1);
  expect(walk({ wander: 2 }, 2)).not.toEqual(walk({ wander: 2 }));
});

it('keeps to a path that is given', () => {
  expect(walk({ path: 'M0 0 L9 3', wander: 2 })).toEqual(walk({ path: 'M0 0 L9 3' }));
});
