import { GESTURES } from '@moyun/core';
import type { Bench } from './bench';
import { frameFigure, withDrawingLab } from './drawingLab';

const TIMED_FRAMES = 30;
const TARGETS = { usual: { floors: 4, standInSeconds: 0.3 }, drop: { floors: 7, standInSeconds: 1 } };

/**
 * Each gesture, or those named as examples, with no parameters and while it is moving. The bounds are for the default
 * camera, which is still.
 */
export default async function benchGestures({ examples, report }: Bench): Promise<void> {
  await withDrawingLab(async (lab) => {
    for (const { name, duration, bake } of GESTURES) {
      if (examples.length && !examples.includes(name)) continue;
      const targets = name === 'drop' ? TARGETS.drop : TARGETS.usual;
      const pieceWith = (push: number) => ({
        shots: [{ duration, camera: { params: { push } }, beats: [{ gesture: name }] }],
      });
      for (const push of [0, 0.04]) {
        const timed = await lab.call(
          'timeFrames',
          pieceWith(push),
          0,
          duration,
          Math.ceil((30 * duration) / TIMED_FRAMES),
        );
        report({
          name: `${name}: median frame${push ? ', pushing in' : ''}`,
          atMost: push ? undefined : targets.floors,
          ...frameFigure(timed),
        });
      }
      if (!bake) continue;
      const { standIn, full, longestDraw } = await lab.call('timeBakes', pieceWith(0), 0.8 * duration);
      const detail = `full bake shown at ${(full / 1000).toFixed(2)} s; the page held for ${longestDraw.toFixed(0)} ms at most`;
      report({
        name: `${name}: stand-in shown`,
        value: standIn / 1000,
        unit: 's',
        atMost: targets.standInSeconds,
        detail,
      });
    }
  });
}
