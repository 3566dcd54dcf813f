import { nearestFrameTime, type Piece, pieceDuration, placeShots } from '@moyun/core';

export interface Snapped {
  readonly time: number;
  /** What it was drawn to, if not just the nearest frame. */
  readonly target?: number;
  /** The marker that a beat strikes on, if it starts then. */
  readonly hit?: number;
}

export type Strike = Required<Snapped>;

/** A beat that strikes later than this after its start, as a drop does, has a moment of its own to line up. */
export const LONG_LEAD_SECONDS = 0.2;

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

/** A hand brings a clip's start to the marker, so that draws it too, as does the short way between the two. */
function nearestStrike(time: number, strikes: readonly Strike[], reach: number): Strike | undefined {
  const distance = (strike: Strike): number => Math.abs(time - strike.time);
  const draws = (strike: Strike): boolean =>
    Math.min(distance(strike), Math.abs(time - strike.hit)) < reach ||
    (reach > 0 && time > strike.time && time < strike.hit && strike.hit - strike.time < LONG_LEAD_SECONDS);
  return strikes.filter(draws).sort((a, b) => distance(a) - distance(b))[0];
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
  strikes: readonly Strike[] = [],
): Snapped {
  const strike = nearestStrike(time, strikes, reach);
  if (strike) return strike;
  let best: Snapped = { time: nearestFrameTime(time, fps) };
  let nearest = reach;
  for (const edge of edges) {
    for (const target of targets) {
      const distance = Math.abs(time + edge - target);
      if (distance < nearest) [best, nearest] = [{ time: target - edge, target }, distance];
    }
  }
  return best;
}
