import { castDraft, produce } from 'immer';
import { clamp } from '../../basics/math/scalar';
import { freshId } from '../ids';
import { LIMITS } from '../limits';
import { type Piece, type Shot, shotSchema } from '../schema';
import { pieceDuration } from '../timing';
import { merged, parsed, tidy } from './change';

const NEW_SHOT_SECONDS = 6;

export type ShotChanges = Partial<Omit<Shot, 'id' | 'beats'>>;

function secondsLeft(piece: Piece): number {
  return LIMITS.seconds - pieceDuration(piece);
}

/** Puts a bare sheet at `index` in the row of shots. */
export function addShot(piece: Piece, index = piece.shots.length): Piece {
  const duration = Math.min(NEW_SHOT_SECONDS, secondsLeft(piece));
  const shot = parsed(shotSchema, { id: freshId(piece, 'shot'), duration });
  if (!shot || piece.shots.length >= LIMITS.beats) return piece;
  return { ...piece, shots: piece.shots.toSpliced(index, 0, shot) };
}

/** Changes a shot's fields, given outright or worked out from the shot. */
export function updateShot(piece: Piece, id: string, changes: ShotChanges | ((shot: Shot) => ShotChanges)): Piece {
  const index = piece.shots.findIndex((shot) => shot.id === id);
  if (index < 0) return piece;
  const shot = piece.shots[index];
  const wanted = { ...(typeof changes === 'function' ? changes(shot) : changes) };
  if (wanted.duration !== undefined) {
    wanted.duration = tidy(wanted.duration, LIMITS.minSeconds, shot.duration + Math.max(0, secondsLeft(piece)));
  }
  const changed = merged<Shot>(shot, wanted);
  if (changed === shot || !parsed(shotSchema, { ...changed, beats: [] })) return piece;
  return produce(piece, (draft) => {
    draft.shots[index] = castDraft(changed);
  });
}

/** Reorders the row of shots so that this one has the place `index`. */
export function moveShot(piece: Piece, id: string, index: number): Piece {
  const from = piece.shots.findIndex((shot) => shot.id === id);
  const to = clamp(Math.round(index), 0, piece.shots.length - 1);
  if (from < 0 || to === from || Number.isNaN(to)) return piece;
  return { ...piece, shots: piece.shots.toSpliced(from, 1).toSpliced(to, 0, piece.shots[from]) };
}
