import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { IDENTITY, scaleOf, transformPoint } from '../../../basics/math/affine';
import { DRIFT_SECONDS, driftSeconds, layerView } from './viewpoint';

const viewOf = ({ time = 0, glide = 0, side = 'left', x = 0, zoom = 1 }) => ({
  params: { glide, side },
  seed: 1,
  aspect: 16 / 9,
  duration: 7,
  time,
  toSheet: IDENTITY,
  camera: { x, y: 0, zoom },
});

describe('layerView', () => {
  it('leaves every layer in place for a camera at rest, and mirrors them to the right', () => {
    for (const depth of [0, 1.4, 5]) {
      expect(transformPoint(layerView(viewOf({ time: 3 }), depth).map, [0.3, 0.2])).toEqual([0.3, 0.2]);
      expect(transformPoint(layerView(viewOf({ side: 'right' }), depth).map, [0.3, 0.2])).toEqual([-0.3, 0.2]);
    }
  });

  it('slides and magnifies near layers more than far ones, all the same way', () => {
    const view = viewOf({ x: 0.2, zoom: 1.08 });
    const maps = [0, 1.4, 5].map((depth) => layerView(view, depth).map);
    const slid = maps.map((map) => 0.2 - transformPoint(map, [0, 0])[0]);
    const grown = maps.map((map) => 1.08 * scaleOf(map));
    for (const [values, still] of [
      [slid, 0],
      [grown, 1],
    ]) {
      expect(values[0]).toBeGreaterThan(values[1]);
      expect(values[1]).toBeGreaterThan(values[2]);
      expect(values[2]).toBeGreaterThan(still);
    }
  });

  it('fades a ridge before the glide reaches it, and never the far ones', () => {
    const between = (min, max) => fc.double({ min, max, noNaN: true });
    fc.assert(
      fc.property(between(-10, 67), between(0, 1), between(0, 5), (time, glide, depth) => {
        const { map, presence } = layerView(viewOf({ time, glide }), depth);
        expect(scaleOf(map)).toBeGreaterThanOrEqual(1);
        if (presence > 0) expect(scaleOf(map)).toBeLessThan(2.5);
        if (depth > 3) expect(presence).toBe(1);
      }),
      { seed: 1 },
    );
    expect(layerView(viewOf({ time: 30, glide: 1 }), 0).presence).toBe(0);
  });
});

describe('driftSeconds', () => {
  it('keeps time with the beat, and is at rest by the time that the beat settles', () => {
    const at = (time) => driftSeconds({ time, duration: 7 });
    expect([at(-2), at(12)]).toEqual([-2, 12]);
    expect(at(7 + DRIFT_SECONDS) - at(7 + DRIFT_SECONDS - 0.1)).toBeLessThan(0.001);
  });
});
