import type { Beat, Piece, Shot } from './schema';

export interface PlacedShot {
  readonly shot: Shot;
  readonly index: number;
  /** Seconds from the start of the piece. */
  readonly start: number;
}

export function pieceDuration(piece: Piece): number {
  return piece.shots.reduce((sum, shot) => sum + shot.duration, 0);
}

export function placeShots(piece: Piece): PlacedShot[] {
  let end = 0;
  return piece.shots.map((shot, index) => {
    const start = end;
    end += shot.duration;
    return { shot, index, start };
  });
}

/** The shot on screen at `time`. A cut belongs to the shot that it opens, despite rounding in the sum. */
export function shotAt(piece: Piece, time: number): PlacedShot {
  const shots = placeShots(piece);
  return shots.findLast(({ start }) => start <= time + 1e-9) ?? shots[0];
}

export function findBeat(piece: Piece, id: string): (PlacedShot & { readonly beat: Beat }) | undefined {
  for (const placed of placeShots(piece)) {
    const beat = placed.shot.beats.find((candidate) => candidate.id === id);
    if (beat) return { ...placed, beat };
  }
  return undefined;
}
