import type { Language } from '@moyun/core';
import { BakeWorker } from '@moyun/core/picture';
import { type Drawing, DRAWING_LIMITS, type DrawingFile, type Placed, refuseFiles } from '@moyun/core/puppet';
import { LANGUAGE, t } from '../../../base/i18n/translate';
import { bytesOf } from '../../../base/placing/bytesOf';

export interface DrawingRequest {
  readonly files: readonly DrawingFile[];
  readonly splits: boolean;
  readonly language: Language;
}

export type PackedDrawing = Drawing<Placed & { readonly png: Uint8Array }>;

/** The worker goes afterwards, and with it the memory that a large drawing took. */
export async function readInWorker(chosen: readonly File[], splits: boolean): Promise<PackedDrawing> {
  const sizes = chosen.map(({ size }) => size);
  refuseFiles(sizes, t);
  const files = await Promise.all(
    chosen.map(async (file) => ({ name: file.name, bytes: await bytesOf(file, DRAWING_LIMITS.bytes) })),
  );
  const oven = new BakeWorker<DrawingRequest>(
    () => new Worker(new URL('./drawing.worker.ts', import.meta.url), { type: 'module' }),
  );
  try {
    return (await oven.bake({ files, splits, language: LANGUAGE })) as PackedDrawing;
  } finally {
    oven.stop('it has finished');
  }
}
