import type { Stem } from '@moyun/core/bridge';
import { planRender } from '../exports/runRender';
import { EXIT, Refusal, reportFailure, say } from './exits';
import { frameOf, type PictureFlags, type RangeFlags, rangeOf, withFlags } from './framing';
import { loadPiece } from './loadPiece';
import { nameOutputs } from './outputNames';
import { renderToDisk } from './renderToDisk';

export interface RenderFlags extends PictureFlags, RangeFlags {
  readonly output: string;
  readonly format?: string;
  readonly stem?: Stem;
  readonly farm?: string;
  readonly force: boolean;
}

/** One piece that fails does not stop the others. Gives the worst exit code. */
export async function renderCommand(files: string[], flags: RenderFlags, signal: AbortSignal): Promise<number> {
  if (flags.farm !== undefined) throw new Refusal('this release has no render farm');
  const { format, outputs } = nameOutputs(files, flags.output, flags.format);
  if (flags.stem && format !== 'wav') throw new Refusal('--stem is only for .wav');
  let worst: number = EXIT.done;
  for (const { piece: name, output } of outputs) {
    try {
      const { piece: stored, sources } = await loadPiece(name);
      const piece = withFlags(stored, flags);
      const changes = { ...frameOf(piece, flags), ...rangeOf(piece, flags), stem: flags.stem };
      await renderToDisk({ ...planRender(piece, format, output, changes), name, sources }, flags.force, signal);
    } catch (error) {
      signal.throwIfAborted();
      worst = Math.max(worst, reportFailure(error));
      if (files.length > 1) say(`Skipped ${name}`);
    }
  }
  return worst;
}
