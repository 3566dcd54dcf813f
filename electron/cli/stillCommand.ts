import { planRender } from '../exports/runRender';
import { EXIT, Refusal } from './exits';
import { frameOf, type PictureFlags, refuseIfPastEnd, withFlags } from './framing';
import { loadPiece } from './loadPiece';
import { renderToDisk } from './renderToDisk';

export interface StillFlags extends PictureFlags {
  readonly output: string;
  readonly time: number;
  readonly force: boolean;
}

export async function stillCommand(name: string, flags: StillFlags, signal: AbortSignal): Promise<number> {
  const { output, time, force } = flags;
  if (!/\.png$/i.test(output)) throw new Refusal(`a still is a PNG, so ${output} must end in .png`);
  const { piece, sources } = await loadPiece(name);
  refuseIfPastEnd(piece, '--time', time);
  const plan = planRender(withFlags(piece, flags), 'png', output, { ...frameOf(piece, flags), frameCount: 1, time });
  await renderToDisk({ ...plan, name, sources }, force, signal);
  return EXIT.done;
}
