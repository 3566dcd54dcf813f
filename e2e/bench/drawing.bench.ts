import { pieceDuration } from '@moyun/core';
import { loadPiece } from '../lab/loadPiece';
import { examplePath } from '../support/moyun';
import type { Bench } from './bench';
import { frameFigure, withDrawingLab } from './drawingLab';

const TARGET_FLOORS: Record<string, number> = { enso: 3.5, distance: 3.5, drop: 7 };

/** The example films, frame after frame as an export draws them. */
export default async function benchDrawing({ examples, report }: Bench): Promise<void> {
  await withDrawingLab(async (lab) => {
    for (const name of examples.length ? examples : Object.keys(TARGET_FLOORS)) {
      const { piece, files } = await loadPiece(examplePath(name));
      await lab.call('useFiles', files);
      const timed = await lab.call('timeFrames', piece, 0, pieceDuration(piece), 2);
      report({ name: `${name}: median frame`, atMost: TARGET_FLOORS[name], ...frameFigure(timed) });
    }
  });
}
