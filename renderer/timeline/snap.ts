import { frameAt, frameTime, type Piece, pieceDuration, placeShots } from '@moyun/core';

export interface Snapped {
  readonly time: number;
  /** What it was drawn to, if not just the nearest frame. */
  readonly target?: number;
}

/** The times worth lining up with, apart from the edges of what is being dragged. */
export function snapTargets(piece: Piece, draggedId: string): number[] {
  const edges = placeShots(piece).flatMap(({ shot, start }) => [
    start,
    ...shot.beats.flatMap((beat) =>
      beat.id === draggedId ? [] : [0, beat.duration].map((at) => start + beat.start + at),
    ),
  ]);
  const markers = piece.markers.flatMap(({ id, time }) => (id === draggedId ? [] : time));
  return [...markers, ...edges, pieceDuration(piece)];
}

/** Shifts `time` so that one of its edges, given as offsets from it, meets a target within reach; or else to a frame. */
export function snap(
  time: number,
  edges: readonly number[],
  targets: readonly number[],
  reach: number,
  fps: number,
): Snapped {
  let best: Snapped = { time: frameTime(frameAt(time + 0.5 / fps, fps), fps) };
  let nearest = reach;
  for (const edge of edges) {
    for (const target of targets) {
      const distance = Math.abs(time + edge - target);
      if (distance < nearest) [best, nearest] = [{ time: target - edge, target }, distance];
    }
  }
  return best;
}
