// Every edit of a shot's beats ends here, so that none leaves a loose end.
import { produce } from 'immer';
import { Family } from '../family';
import { familyFault } from '../familyFault';
import type { Beat, Piece, Shot } from '../schema';
import { merged } from './change';
import { fitGroups } from './fitGroups';

/** A camera that follows other beats, in every layout. `ids` gives the new by the old, or '' for none. */
export function refollowed(camera: Shot['camera'], ids: ReadonlyMap<unknown, string>): Shot['camera'] {
  return produce(camera, ({ params, layouts = {} }) => {
    for (const values of [params, ...Object.values(layouts)]) {
      if (ids.has(values.follow)) values.follow = ids.get(values.follow);
    }
    if (camera.params.follow && !params.follow) delete params.follow;
  });
}

/** A beat whose group and matte have other ids. `ids` gives the new by the old. */
export function relinked(beat: Beat, ids: ReadonlyMap<unknown, string>): Beat {
  return merged(beat, { parent: ids.get(beat.parent) ?? beat.parent, matte: ids.get(beat.matte) ?? beat.matte });
}

function withoutEmptied(before: Family, beats: Beat[]): Beat[] {
  const family = Family.of({ beats });
  const isEmptied = (beat: Beat): boolean =>
    !family.childrenOf(beat).length &&
    before.byId.has(beat.id) &&
    before.childrenOf(before.byId.get(beat.id)).length > 0;
  const left = beats.filter((beat) => !isEmptied(beat));
  return left.length < beats.length ? withoutEmptied(before, left) : beats;
}

function withoutLooseLinks(beats: Beat[]): Beat[] {
  const family = Family.of({ beats });
  const tied = (beat: Beat): Beat => {
    const [parent, matte] = [family.parentOf(beat)?.id, family.matteOf(beat)?.id];
    if (parent === beat.parent && matte === beat.matte) return beat;
    return merged(beat, { parent, matte, matteInverted: matte ? beat.matteInverted : undefined });
  };
  return beats.some((beat) => tied(beat) !== beat) ? beats.map(tied) : beats;
}

/** The shot with other beats, and its groups fitted. An emptied group goes, and nothing names a beat that has left. */
export function withBeats(shot: Shot, wanted: Beat[]): Shot {
  const beats = withoutLooseLinks(withoutEmptied(Family.of(shot), wanted));
  const left = new Map(shot.beats.map(({ id }) => [id, '']));
  for (const { id } of beats) left.delete(id);
  return fitGroups({ ...shot, beats, camera: refollowed(shot.camera, left) });
}

/** The piece with other beats in one shot, unless they are the same or could not be drawn. */
export function setShotBeats(piece: Piece, index: number, beats: Beat[]): Piece {
  const shot = piece.shots[index];
  const isSame = beats.length === shot.beats.length && beats.every((beat, at) => beat === shot.beats[at]);
  if (isSame || familyFault({ ...shot, beats })) return piece;
  return { ...piece, shots: piece.shots.with(index, withBeats(shot, beats)) };
}

/** Like `setShotBeats`, for a change to some of them. */
export function changeBeats(piece: Piece, index: number, beats: Iterable<Beat>, change: (beat: Beat) => Beat): Piece {
  const chosen = new Set(beats);
  const changed = piece.shots[index].beats.map((beat) => (chosen.has(beat) ? change(beat) : beat));
  return setShotBeats(piece, index, changed);
}
