import { type Lab, openLab } from '../lab/openLab';
import { type Figure, median } from './bench';
import type * as Drawing from './drawing.page';

export async function withDrawingLab(run: (lab: Lab<typeof Drawing>) => Promise<void>): Promise<void> {
  const lab = await openLab<typeof Drawing>('e2e/bench/drawing.page.ts');
  await run(lab).finally(() => lab.close());
}

export function frameFigure({ frames, floors }: { frames: number[]; floors: number[] }): Omit<Figure, 'name'> {
  const floor = median(floors);
  const slow = frames.toSorted((a, b) => a - b)[Math.floor(0.95 * (frames.length - 1))] / floor;
  const detail = `95% under ${slow.toFixed(2)}; floor ${floor.toFixed(1)} ms`;
  return { value: median(frames) / floor, unit: 'floors', detail };
}
