import { resourceKind } from '../declarations';
import { Family, isGroup } from '../family';
import { freshId, keptVariation } from '../ids';
import { kinOf, withHeld } from '../kin';
import { LIMITS } from '../limits';
import { resourceNamed, resourceParams } from '../resources';
import { type Beat, beatSchema, type Piece, type Shot } from '../schema';
import { findBeat } from '../timing';
import { mergedIfValid, parsed, tidy } from './change';
import { mapKeys } from './paramEdits';
import { retimed } from './retimed';
import { changeBeats, setShotBeats } from './shotBeats';
import { varied } from './varied';

export type BeatChanges = Partial<Omit<Beat, 'id' | 'gesture'>>;

/** The fields of a mark that its group and its matte depend on. */
const TIES = ['start', 'duration', 'parent', 'matte'] as const;

export function beatCount(piece: Piece): number {
  return piece.shots.reduce((sum, shot) => sum + shot.beats.length, 0);
}

export function startWithin(shot: Shot, start: number): number {
  return tidy(start, 0, shot.duration - LIMITS.minSeconds);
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
  return beat ? setShotBeats(piece, index, [...piece.shots[index].beats, beat]) : piece;
}

/**
 * Changes a beat's fields, given outright or worked out from the beat. All that a group holds moves with its start,
 * stretches with its duration and varies with its seed.
 */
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
  // Most edits touch no other beat, and a drag may make hundreds of them for each frame.
  if (!isGroup(beat) && TIES.every((field) => changed[field] === beat[field])) {
    const beats = shot.beats.with(shot.beats.indexOf(beat), changed);
    return { ...piece, shots: piece.shots.with(index, { ...shot, beats }) };
  }
  const family = Family.of(shot);
  const namesNothing =
    (changed.parent && changed.parent !== beat.parent && !family.parentOf(changed)) ||
    (changed.matte && changed.matte !== beat.matte && !family.matteOf(changed));
  if (namesNothing) return piece;
  if (!family.childrenOf(beat).length) return changeBeats(piece, index, [beat], () => changed);

  const { start, duration } = beat;
  const steps = (changed.seed ?? 0) - (beat.seed ?? 0);
  return changeBeats(piece, index, withHeld(shot, [beat]), (each) => {
    const own = each === beat ? { ...changed, start, duration } : steps ? varied(each, steps) : each;
    return retimed(own, start, changed.start, changed.duration / duration);
  });
}

/**
 * Starts a beat `start` seconds into a shot, or as far in as it is now. In another shot it lies on top, and all that
 * groups and mattes tie it to goes along.
 */
export function moveBeatToShot(piece: Piece, id: string, shotId: string, start?: number): Piece {
  const from = findBeat(piece, id);
  const index = piece.shots.findIndex((shot) => shot.id === shotId);
  if (!from || index < 0) return piece;
  const within = startWithin(piece.shots[index], start ?? from.beat.start);
  if (index === from.index || Number.isNaN(within)) return updateBeat(piece, id, { start: within });
  const kin = kinOf(from.shot).get(from.beat)!;
  const moved = kin.map((beat) => retimed(beat, from.beat.start, within));
  const without = withoutBeats(piece, from.index, kin);
  const result = setShotBeats(without, index, [...piece.shots[index].beats, ...moved]);
  return result === without ? piece : result;
}

/** Brings one end of a beat to `time` in the piece, and leaves the other. A mark's keys stay; a group stretches. */
export function trimBeat(piece: Piece, id: string, edge: 'start' | 'end', time: number): Piece {
  const found = findBeat(piece, id);
  if (!found) return piece;
  const { beat, shot } = found;
  const shotTime = time - found.start;
  if (edge === 'end') return updateBeat(piece, id, { duration: shotTime - beat.start });
  const end = beat.start + beat.duration;
  const start = startWithin(shot, Math.min(shotTime, end - LIMITS.minSeconds));
  if (Family.of(shot).childrenOf(beat).length) return updateBeat(piece, id, { start, duration: end - start });
  const { keys, layoutKeys } = mapKeys(beat, (key) => ({
    ...key,
    time: tidy(key.time + beat.start - start, -LIMITS.seconds, LIMITS.seconds),
  }));
  return updateBeat(piece, id, { start, duration: end - start, keys, layoutKeys });
}

function withoutBeats(piece: Piece, index: number, beats: readonly Beat[]): Piece {
  const gone = new Set(beats);
  const others = piece.shots[index].beats.filter((beat) => !gone.has(beat));
  return setShotBeats(piece, index, others);
}

/** A group takes all that it holds with it. */
export function removeBeat(piece: Piece, id: string): Piece {
  const found = findBeat(piece, id);
  return found ? withoutBeats(piece, found.index, withHeld(found.shot, [found.beat])) : piece;
}
