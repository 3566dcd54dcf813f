import { castDraft, produce } from 'immer';
import { resourceKind } from '../declarations';
import { freshId, keptVariation } from '../ids';
import { LIMITS } from '../limits';
import { resourceNamed, resourceParams } from '../resources';
import { type Beat, beatSchema, type Piece, type Shot } from '../schema';
import { findBeat } from '../timing';
import { mergedIfValid, parsed, tidy } from './change';
import { mapKeys } from './paramEdits';

export type BeatChanges = Partial<Omit<Beat, 'id' | 'gesture'>>;

export function beatCount(piece: Piece): number {
  return piece.shots.reduce((sum, shot) => sum + shot.beats.length, 0);
}

export function startWithin(shot: Shot, start: number): number {
  return tidy(start, 0, shot.duration - LIMITS.minSeconds);
}

/** A camera that follows other beats, in every layout. `ids` gives the new by the old, or '' for none. */
export function refollowed(camera: Shot['camera'], ids: ReadonlyMap<unknown, string>): Shot['camera'] {
  return produce(camera, ({ params, layouts = {} }) => {
    for (const values of [params, ...Object.values(layouts)]) {
      if (ids.has(values.follow)) values.follow = ids.get(values.follow);
    }
    if (camera.params.follow && !params.follow) delete params.follow;
  });
}

/** The shot with other beats. Its camera stops following one that has left. */
export function withBeats(shot: Shot, beats: Beat[]): Shot {
  const left = new Map(shot.beats.map(({ id }) => [id, '']));
  for (const { id } of beats) left.delete(id);
  return { ...shot, beats, camera: refollowed(shot.camera, left) };
}

/** Lays a beat on top of a shot's others. Its id is kept if it is free, and the look that it gives if not. */
export function addBeat(piece: Piece, shotId: string, fields: Partial<Beat> & Pick<Beat, 'gesture'>): Piece {
  const index = piece.shots.findIndex(({ id }) => id === shotId);
  if (index < 0 || beatCount(piece) >= LIMITS.beats) return piece;
  const id = freshId(piece, fields.id || fields.gesture);
  const beat = parsed(beatSchema, {
    ...fields,
    ...(fields.id && fields.id !== id && keptVariation({ ...fields, id: fields.id })),
    id,
    start: startWithin(piece.shots[index], fields.start ?? 0),
  });
  if (!beat) return piece;
  return produce(piece, (draft) => void draft.shots[index].beats.push(castDraft(beat)));
}

/** Changes a beat's fields, given outright or worked out from the beat. */
export function updateBeat(piece: Piece, id: string, changes: BeatChanges | ((beat: Beat) => BeatChanges)): Piece {
  const found = findBeat(piece, id);
  if (!found) return piece;
  const { beat, shot, index } = found;
  const wanted = { ...(typeof changes === 'function' ? changes(beat) : changes) };
  if (wanted.start !== undefined && wanted.start !== beat.start) wanted.start = startWithin(shot, wanted.start);
  if (wanted.duration !== undefined) wanted.duration = tidy(wanted.duration, LIMITS.minSeconds, LIMITS.seconds);
  for (const { param, table } of resourceParams(beat)) {
    if (!wanted.params || wanted.params[param] === beat.params[param]) continue;
    const resource = resourceNamed(piece, table, wanted.params[param]);
    Object.assign(wanted, resourceKind(table).refit?.({ ...beat, ...wanted }, resource));
  }
  const changed = mergedIfValid<Beat>(beatSchema, beat, wanted);
  if (changed === beat) return piece;
  return produce(piece, (draft) => {
    draft.shots[index].beats[shot.beats.indexOf(beat)] = castDraft(changed);
  });
}

/** Starts a beat `start` seconds into a shot, or as far in as it is now. In another shot, it lies on top. */
export function moveBeatToShot(piece: Piece, id: string, shotId: string, start?: number): Piece {
  const from = findBeat(piece, id);
  const index = piece.shots.findIndex((shot) => shot.id === shotId);
  if (!from || index < 0) return piece;
  const within = startWithin(piece.shots[index], start ?? from.beat.start);
  if (index === from.index || Number.isNaN(within)) return updateBeat(piece, id, { start: within });
  return produce(removeBeat(piece, id), (draft) => {
    draft.shots[index].beats.push(castDraft({ ...from.beat, start: within }));
  });
}

/** Brings one end of a beat to `time` in the piece, and leaves the other, and its keys, where they are. */
export function trimBeat(piece: Piece, id: string, edge: 'start' | 'end', time: number): Piece {
  const found = findBeat(piece, id);
  if (!found) return piece;
  const { beat, shot } = found;
  const shotTime = time - found.start;
  if (edge === 'end') return updateBeat(piece, id, { duration: shotTime - beat.start });
  const end = beat.start + beat.duration;
  const start = startWithin(shot, Math.min(shotTime, end - LIMITS.minSeconds));
  const { keys } = mapKeys(beat, (key) => ({
    ...key,
    time: tidy(key.time + beat.start - start, -LIMITS.seconds, LIMITS.seconds),
  }));
  return updateBeat(piece, id, { start, duration: end - start, keys });
}

export function removeBeat(piece: Piece, id: string): Piece {
  const found = findBeat(piece, id);
  if (!found) return piece;
  const others = found.shot.beats.filter((beat) => beat !== found.beat);
  return { ...piece, shots: piece.shots.with(found.index, withBeats(found.shot, others)) };
}

/** Moves beats up their shots' stacks by `steps`, or down if negative. They keep their order among themselves. */
export function restackBeats(piece: Piece, ids: readonly string[], steps: number): Piece {
  const chosen = new Set(ids);
  const shots = piece.shots.map((shot) => {
    if (!shot.beats.some(({ id }) => chosen.has(id))) return shot;
    // Seen from the end that they move toward, each goes as far as it may without passing the one before.
    const beats = steps > 0 ? shot.beats.toReversed() : [...shot.beats];
    let free = 0;
    for (const [from, beat] of [...beats].entries()) {
      if (!chosen.has(beat.id)) continue;
      const to = Math.max(free, from - (Math.abs(Math.round(steps)) || 0));
      beats.splice(to, 0, ...beats.splice(from, 1));
      free = to + 1;
    }
    if (steps > 0) beats.reverse();
    return beats.every((beat, index) => beat === shot.beats[index]) ? shot : { ...shot, beats };
  });
  return shots.every((shot, index) => shot === piece.shots[index]) ? piece : { ...piece, shots };
}
