import { nearestFrameTime, type Piece, pieceDuration, placeShots } from '@moyun/core';

export interface Snapped {
  readonly time: number;
  /** What it was drawn to, if not just the nearest frame. */
  readonly target?: number;
  /** The marker that a beat strikes on, if it starts then. */
  readonly hit?: number;
}

/** The times worth lining up with: markers, cuts, the ends of beats, and the starts of free sounds. */
export function landmarks(piece: Piece): number[] {
  const edges = placeShots(piece).flatMap(({ shot, start }) => [
    start,
    ...shot.beats.flatMap((beat) => [start + beat.start, start + beat.start + beat.duration]),
  ]);
  const sounds = [...piece.cues, ...piece.tracks].map(({ start }) => start);
  return [...piece.markers.map(({ time }) => time), ...edges, ...sounds, pieceDuration(piece)];
}

/** Those that stay put in each of some trials of an edit. What a drag takes along is nothing for it to snap to. */
export function fixedLandmarks(piece: Piece, trials: readonly Piece[]): number[] {
  const keyOf = (time: number): string => time.toFixed(4);
  const kept = trials.map((trial) => new Set(landmarks(trial).map(keyOf)));
  return landmarks(piece).filter((time) => kept.every((times) => times.has(keyOf(time))));
}

/**
 * Shifts `time` to the nearest of `strikes` within reach; or else so that one of its edges, given as offsets from it,
 * meets a target within reach; or else to a frame.
 */
export function snap(
  time: number,
  edges: readonly number[],
  targets: readonly number[],
  reach: number,
  fps: number,
  strikes: readonly Snapped[] = [],
): Snapped {
  let best: Snapped = { time: nearestFrameTime(time, fps) };
  let nearest = reach;
  for (const strike of strikes) {
    const distance = Math.abs(time - strike.time);
    if (distance < nearest) [best, nearest] = [strike, distance];
  }
  if (best.hit !== undefined) return best;
  const hits = new Set(strikes.map(({ hit }) => hit));
  for (const edge of edges) {
    for (const target of targets) {
      // Starting on a hit, it would strike late.
      if (edge === 0 && hits.has(target)) continue;
      const distance = Math.abs(time + edge - target);
      if (distance < nearest) [best, nearest] = [{ time: target - edge, target }, distance];
    }
  }
  return best;
}
