import { framingOf } from '@moyun/core';
import type { PassName } from '@moyun/core/bridge';
import { planRender } from '../services/exports/runRender';
import { EXIT, UsageError } from './exits';
import type { Size } from './flagValues';
import { layoutsNamed, refuseIfPastEnd } from './framing';
import { type ExportFlags, loadPiece } from './loadPiece';
import { renderToDisk } from './renderToDisk';

interface StillFlags extends ExportFlags {
  readonly size?: Size;
  readonly layout?: string;
  readonly seed?: number;
  readonly pass?: PassName;
  readonly time: number;
}

export async function stillCommand(name: string, flags: StillFlags, signal: AbortSignal): Promise<number> {
  const { output, time, force, size, pass, allowMissing } = flags;
  if (!/\.png$/i.test(output)) throw new UsageError(`a still is a PNG, so ${output} must end in .png`);
  const { piece, ...loaded } = await loadPiece(name, flags);
  refuseIfPastEnd(piece, '--time', time);
  const layouts = flags.layout === undefined ? [null] : layoutsNamed(piece, flags.layout);
  if (layouts.length > 1) throw new UsageError('a still shows one layout');
  const changes = { ...framingOf(piece, layouts[0] ?? undefined), ...size, pass, frameCount: 1, time, allowMissing };
  const plan = planRender({ ...piece, seed: flags.seed ?? piece.seed }, 'png', output, changes);
  await renderToDisk({ ...plan, ...loaded, name }, force, signal);
  return EXIT.done;
}
