import { type Beat, type Piece, type PlacedShot, placeShots, shotAt, shotsOnSheet } from '@moyun/core';

export type PlacedBeat = PlacedShot & { readonly beat: Beat };

export interface CurrentBeat {
  /** The beat whose keys pose it. Absent while the piece does not use it. */
  readonly placed?: PlacedBeat;
  /** Whether that beat is on the stage, so that a key at the playhead would lie within it. */
  readonly isAtPlayhead: boolean;
}

export const startOf = ({ start, beat }: PlacedBeat): number => start + beat.start;

/** Of a puppet's beats on the stage at `time`, the preferred one or else the latest. With none there, the nearest. */
export function beatAtPlayhead(piece: Piece, name: string, time: number, preferredId?: string): CurrentBeat {
  const all = placeShots(piece).flatMap((placed) =>
    placed.shot.beats.filter(({ params }) => params.puppet === name).map((beat) => ({ ...placed, beat })),
  );
  const shots = shotsOnSheet(piece, shotAt(piece, time).index);
  const onSheet = all.filter(({ shot }) => shots.includes(shot));
  const isOnStage = (placed: PlacedBeat): boolean => {
    const [{ duration, exit }, own] = [placed.beat, time - startOf(placed)];
    const isGone = exit.kind !== 'stay' && own > duration + exit.after + exit.duration;
    // The playhead rests on whole frames, and a beat need not start on one.
    return own > -1 / piece.fps && !isGone;
  };
  const away = (placed: PlacedBeat): number => Math.abs(time - startOf(placed));
  const shown = onSheet.filter(isOnStage);
  const among = ([shown, onSheet].find(({ length }) => length) ?? all).sort(
    (a, b) => Number(a.beat.muted ?? false) - Number(b.beat.muted ?? false) || away(a) - away(b),
  );
  return { placed: among.find(({ beat }) => beat.id === preferredId) ?? among.at(0), isAtPlayhead: shown.length > 0 };
}
