import type { Piece } from '@moyun/core';
import type { RenderTask } from '@moyun/core/bridge';
import type { PlannedFile } from '@moyun/core/delivery';
import { planRender } from './runRender';

/** The task and the destination for one file of a delivery. */
export function planFile(
  piece: Piece,
  { format, pass, quality, stem, layout, width, height, seed }: PlannedFile,
  output: string,
  changes?: Partial<RenderTask>,
): ReturnType<typeof planRender> {
  return planRender({ ...piece, seed }, format, output, { pass, quality, stem, layout, width, height, ...changes });
}
