import type { RenderTask } from '@moyun/core/bridge';
import { parsePiece } from '../files/parsePiece';
import type { SourceGrants } from '../files/SourceGrants';
import { contentReader, fileChecksums, withRecord } from './frameRecords';
import type { Destination, Output } from './outputs';
import { checksum, type RenderEnvironment } from './renderEnvironment';

/** Resumes only frames that would have come out the same, and puts its record into each new one. */
export async function openSequence(
  task: RenderTask,
  sources: SourceGrants,
  destination: Destination,
  environment: RenderEnvironment,
): Promise<Output> {
  const { text, width, height, layout, pass = 'picture', allowMissing = false } = task;
  const piece = parsePiece(text);
  const files = await fileChecksums(piece, sources);
  const fingerprint = checksum(
    JSON.stringify([text, width, height, layout, pass, allowMissing, [...files], environment]),
  );
  const output = await destination.open(fingerprint);
  const contentOf = contentReader(piece, task, files);
  const firstFrame = task.firstFrame + (output.framesKept ?? 0);
  return {
    ...output,
    async write(file, position, png) {
      const record = { fps: piece.fps, seed: piece.seed, pass, content: contentOf(firstFrame + file), ...environment };
      return output.write(file, position, withRecord(png, record));
    },
  };
}
