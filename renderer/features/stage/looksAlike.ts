import { followedTracks, type Piece, pieceDuration, shotAt, shotsOnSheet, transitionReach } from '@moyun/core';
import { shallow } from 'zustand/shallow';

/** What every frame is drawn from, besides its shots. */
export function lookOf(piece: Piece): unknown[] {
  const { palette, paper, seed, ending, width, height, layouts, resources, shots, tracks, fps } = piece;
  const followed = tracks.length
    ? followedTracks(
        tracks,
        shots.flatMap(({ beats }) => beats),
      )
    : [];
  return [palette, paper, seed, ending, width, height, layouts, resources, fps, ...followed];
}

/** All that a frame is drawn from. Edits keep the identity of what they leave alone, so this compares cheaply. */
function partsInView(piece: Piece, time: number): unknown[] {
  const { shots, ending } = piece;
  const { index, start } = shotAt(piece, time);
  const [first, last] = [
    transitionReach(piece, index) ? index - 1 : index,
    transitionReach(piece, index + 1) ? index + 1 : index,
  ];
  const end = ending.kind === 'settle' ? undefined : pieceDuration(piece);
  const seen = [...shotsOnSheet(piece, first), ...shots.slice(first + 1, last + 1)];
  return [...lookOf(piece), end, start, ...seen];
}

/** Whether an edit has left the frame at `time` as it was, by touching only sound, words or other shots. */
export function looksAlike(a: Piece, b: Piece, time: number): boolean {
  return a === b || shallow(partsInView(a, time), partsInView(b, time));
}
