import { frameTime, type Piece, placeShots } from '@moyun/core';
import type { ExportFormat, FrameRange, RenderTask } from '@moyun/core/bridge';

/**
 * The longest chunk. One of a film begins on a keyframe, which costs bits and grain, so those are longer. The formats
 * that are not here cannot be split: a GIF has one palette and draws over its last frame, and the others draw nothing.
 */
const CHUNK_SECONDS: Partial<Record<ExportFormat, number>> = {
  mp4: 5,
  webm: 5,
  x264: 5,
  png: 2,
  mov: 2,
  prores4444: 2,
};
/** Chunks grow until there are about this many at most, which one command to Redis can still carry. */
const MAX_CHUNKS = 2000;

export const canSplit = (format: ExportFormat): boolean => format in CHUNK_SECONDS;

/** For each shot, the first frame that needs no bake of the one before: where the transition into it ends. */
function shotBoundaries(piece: Piece): number[] {
  return placeShots(piece).map(({ shot, start, index }) => {
    const { kind, duration } = shot.transition;
    const overlap = kind === 'cut' ? 0 : Math.min(duration, shot.duration, piece.shots[index - 1]?.duration ?? 0) / 2;
    return Math.ceil((start + overlap) / frameTime(1, piece.fps) - 1e-6);
  });
}

/** Short shots share a chunk, and a long one is split evenly. None for a format that one worker makes whole. */
export function planChunks(piece: Piece, task: RenderTask, wantedFrames?: number): FrameRange[] {
  const seconds = CHUNK_SECONDS[task.format];
  if (!seconds) return [];
  const end = task.firstFrame + task.frameCount;

  const longest = Math.max(wantedFrames ?? Math.round(seconds * piece.fps), Math.ceil(task.frameCount / MAX_CHUNKS));
  const stops = [...shotBoundaries(piece).filter((frame) => frame < end), end];
  const chunks: FrameRange[] = [];
  for (let from = task.firstFrame; from < end;) {
    const ahead = stops.filter((stop) => stop > from);
    const to = ahead.findLast((stop) => stop - from <= longest) ?? ahead[0];
    const count = Math.ceil((to - from) / longest);
    const edge = (index: number): number => from + Math.round((index * (to - from)) / count);
    for (let index = 0; index < count; index++) {
      chunks.push({ firstFrame: edge(index), frameCount: edge(index + 1) - edge(index) });
    }
    from = to;
  }
  return chunks;
}
