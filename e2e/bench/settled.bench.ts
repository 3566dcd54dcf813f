import type { Bench } from './bench';
import { frameFigure, withDrawingLab } from './drawingLab';

const CROWD = 200;
const STROKE_EVERY = 4;

function shotOf(count: number) {
  const beats = Array.from({ length: count }, (_, i) => ({
    gesture: i % STROKE_EVERY ? 'seal' : 'stroke',
    seed: i,
    start: i / 10,
    params: { x: ((i % 20) + 0.5) / 20, y: (Math.floor(i / 20) + 0.5) / 10, size: i % STROKE_EVERY ? 0.07 : 0.2 },
  }));
  return { shots: [{ duration: 40, camera: { params: { push: 0.04 } }, beats }] };
}

/** A frame full of settled marks, each with its own bake, against one mark; the camera is moving. */
export default async function benchSettled({ report }: Bench): Promise<void> {
  await withDrawingLab(async (lab) => {
    const one = frameFigure(await lab.call('timeFrames', shotOf(1), 30, 33, 1)).value;
    const timed = await lab.call('timeFrames', shotOf(CROWD), 30, 33, 1);
    const many = frameFigure(timed).value;
    const detail = `${many.toFixed(2)} floors against ${one.toFixed(2)}`;
    report({ name: `${CROWD} settled marks against one`, value: many / one, unit: 'times', atMost: 1.3, detail });
    report({ name: 'bakes held after that', value: timed.cachedBytes / 1e6, unit: 'MB', atMost: 512 });
  });
}
