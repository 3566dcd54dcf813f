// Each frame of a sequence says how it was made, so that none that does not belong gets into a film.
import { frameTime, LIMITS, type Piece, sourceUses } from '@moyun/core';
import type { RenderTask } from '@moyun/core/bridge';
import { findPngText, withPngText } from '@moyun/core/craft';
import { PASS_NAMES } from '@moyun/core/delivery';
import { excerptOf, extentOf } from '@moyun/core/excerpt';
import { z } from 'zod';
import type { SourceGrants } from '../files/SourceGrants';
import { readEdge } from './frameFiles';
import { checksum, environmentSchema } from './renderEnvironment';

const KEYWORD = 'moyun:frame';
/** The record follows the header. */
const HEAD_BYTES = 1024;

const recordSchema = environmentSchema.extend({
  fps: z.number().min(1).max(LIMITS.fps),
  seed: z.int(),
  pass: z.enum(PASS_NAMES),
  content: z.string().optional(),
});
export type FrameRecord = z.infer<typeof recordSchema>;

/** Of each picture and font that a piece draws with. Undefined for one that cannot be read. */
type FileChecksums = ReadonlyMap<string, string | undefined>;

export const withRecord = (png: Uint8Array, record: FrameRecord): Uint8Array =>
  withPngText(png, KEYWORD, JSON.stringify(record));

/** A frame that another program has saved, or Moyun 0.1, has none. */
export function readFrameRecord(file: string): Promise<FrameRecord | undefined> {
  return readEdge(file, HEAD_BYTES)
    .then((head) => recordSchema.parse(JSON.parse(new TextDecoder().decode(findPngText(head, KEYWORD)))))
    .catch(() => undefined);
}

export async function fileChecksums(piece: Piece, sources: SourceGrants): Promise<FileChecksums> {
  const checksums = new Map<string, string | undefined>();
  for (const { source, kind, ownerId } of sourceUses(piece)) {
    if (!ownerId || kind === 'sound' || checksums.has(source)) continue;
    checksums.set(source, await sources.read(source).then(checksum, () => undefined));
  }
  return checksums;
}

/**
 * Gives for a frame a checksum of what it shows of the piece, which no edit of other shots, of sound or of notes
 * changes. Undefined if it needs a file that cannot be read.
 */
export function contentReader(
  piece: Piece,
  { width, height, layout, pass }: Pick<RenderTask, 'width' | 'height' | 'layout' | 'pass'>,
  checksums: FileChecksums,
): (frame: number) => string | undefined {
  const view = { width, height, layout, pass };
  let latest: { key: string; content?: string } | undefined;
  return (frame) => {
    const extent = extentOf(piece, view, frameTime(frame, piece.fps));
    const key = JSON.stringify(extent);
    if (key !== latest?.key) {
      const excerpt = excerptOf(piece, view, extent);
      const files = [...excerpt.files.values()].map((file) => checksums.get(file));
      const text = JSON.stringify([{ ...excerpt.piece, title: '' }, files]);
      latest = { key, content: files.includes(undefined) ? undefined : checksum(text) };
    }
    return latest.content;
  };
}
