import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BRUSHES } from '../../../materials/brush/brushes';
import { BRUSH_PIXELS } from '../../../materials/brush/hand';
import { trialBakes } from '../trialBakes';
import { stroke } from '.';
import { bakeStroke } from './bakeStroke';
import { STROKE_PARAMS } from './params';
import { strokeHand } from './strokeHand';

const { paramsOf, bake } = trialBakes(STROKE_PARAMS, bakeStroke);
const inkedArea = ({ laid, cellsPerUnit }) =>
  laid.reduce((sum, value, i) => sum + (i % 4 ? 0 : value), 0) / cellsPerUnit ** 2;
const walk = (params, seed = 1) => strokeHand(paramsOf(params), seed).strokes[0];
const lengthOf = (params) => walk(params).at(-1).distance / BRUSH_PIXELS;

it('draws strokes in order, from progress 0 to 1', () => {
  const { strokes } = strokeHand(paramsOf({ path: 'M0 0L9 0M0 5L9 5' }), 1);
  const progress = strokes.flat().map((touch) => touch.progress);
  expect(strokes).toHaveLength(2);
  expect([progress[0], progress.at(-1)]).toEqual([0, 1]);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
});

it('runs dry by the length drawn, not by the share of the path', () => {
  const usedAtEnd = (path) => strokeHand(paramsOf({ path }), 1).strokes[0].at(-1).used;
  expect(usedAtEnd('M0 0H9V9H0')).toBeGreaterThan(2 * usedAtEnd('M0 0H9'));
});

it('wanders further from a straight line as it is told to, differently for each seed', () => {
  expect(lengthOf({ wander: 0.2 })).toBeLessThan(1.05);
  expect(lengthOf({ wander: 2 })).toBeGreaterThan(1.1);
  expect(walk({ wander: 2 }, 2)).not.toEqual(walk({ wander: 2 }));
});

it('keeps to a path that is given', () => {
  expect(walk({ path: 'M0 0 L9 3', wander: 2 })).toEqual(walk({ path: 'M0 0 L9 3' }));
});

it('lays about the same ink in a coarse bake as in a full one', () => {
  expect(inkedArea(bake()) / inkedArea(bake({ detail: 'full' }))).toBeCloseTo(1, 1);
});

it('leaves ink for any path and brush, clear of the edge of its patch', () => {
  const point = fc.tuple(fc.nat(20), fc.nat(20), fc.constantFrom(0.3, 1, 2));
  const settings = fc.record({
    path: fc.array(point, { minLength: 1, maxLength: 5 }),
    brush: fc.constantFrom(...Object.keys(BRUSHES)),
    width: fc.constantFrom(0.1, 1, 2.5),
    wetness: fc.constantFrom(0, 1),
  });
  const property = fc.property(settings, (params) => {
    const baked = bake({ params });
    expect(inkedArea(baked)).toBeGreaterThan(0);
    let packed = 0;
    let onEdge = 0;
    for (const [left, top, right, bottom] of baked.storedRuns) {
      for (let y = top; y < bottom; y++) {
        for (let x = left; x < right; x++, packed += 4) {
          if (Math.min(x, y, baked.width - 1 - x, baked.height - 1 - y) < 3) onEdge += baked.laid[packed];
        }
      }
    }
    expect(onEdge).toBe(0);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

it('sounds as the brush moves: after a breath, fastest in the middle, drier toward the end', () => {
  const [breath, brush] = stroke.cues({ params: paramsOf({}), seed: 1, duration: 2, curve: 'draw', aspect: 16 / 9 });
  const [speed, dryness, pan] = ['speed', 'dryness', 'pan'].map((name) => brush.keys[name].map(({ value }) => value));
  expect(breath.at).toBeGreaterThanOrEqual(-0.8);
  expect(breath.at).toBeLessThanOrEqual(-0.3);
  expect(speed[30]).toBeGreaterThan(3 * Math.max(speed[1], speed[59]));
  expect(dryness.at(-1) - dryness[0]).toBeGreaterThan(0.7);
  expect(Math.max(...pan) - Math.min(...pan)).toBeGreaterThan(0.3);
});
