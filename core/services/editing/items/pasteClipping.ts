import { Sources } from '../../../basics/Sources';
import { beatCount, startWithin } from '../../../piece/edits/beatEdits';
import { tidy } from '../../../piece/edits/change';
import { retracked } from '../../../piece/edits/followEdits';
import { relinkSources } from '../../../piece/edits/pieceEdits';
import { adoptPigments, relinkPigments } from '../../../piece/edits/pigmentEdits';
import { adoptResources, relinkResources } from '../../../piece/edits/resourceEdits';
import { retimed } from '../../../piece/edits/retimed';
import { refollowed, relinked, withBeats } from '../../../piece/edits/shotBeats';
import { familyFault } from '../../../piece/familyFault';
import { assignIds, keptVariation } from '../../../piece/ids';
import { kinOf, shotIndexOf } from '../../../piece/kin';
import { LIMITS } from '../../../piece/limits';
import { resourcesOf, tableNames } from '../../../piece/resources';
import type { Beat, Piece, Shot } from '../../../piece/schema';
import { SOUND_LIMITS } from '../../../piece/soundSettings';
import { type SourceUse, sourceUses } from '../../../piece/sourceUses';
import { pieceDuration, placeShots, shotAt } from '../../../piece/timing';
import { keepShapes } from '../folding/keepShapes';
import { asPiece, type Clipping, copyItems, withItemsOf } from './clipping';
import { findItems, outermost, pieceItems, type SoundLengths, spanOf } from './pieceItems';

export function clippingSources(clipping: Clipping): SourceUse[] {
  return sourceUses(asPiece(clipping));
}

/** Points a clipping's items at other files. `paths` gives the new by the old. */
export function relinkClipping(clipping: Clipping, paths: ReadonlyMap<string, string>): Clipping {
  return withItemsOf(clipping, relinkSources(asPiece(clipping), paths));
}

/** A copy whose ids are free in `piece`, with nothing locked. It looks and sounds as the original does. */
function adopted(piece: Piece, clipping: Clipping): Clipping {
  const copy = structuredClone(asPiece(clipping));
  const beats = copy.shots.flatMap((shot) => shot.beats);
  const oldIds = new Map(beats.map((beat) => [beat, beat.id]));
  for (const item of [...beats, ...copy.cues, ...copy.tracks]) Reflect.deleteProperty(item, 'locked');
  const taken = pieceItems(piece);
  const tracks = new Map([...piece.tracks, ...copy.tracks].map((track) => [track.id, track]));
  // The last shot only carries the loose beats.
  for (const item of [...copy.shots.slice(0, -1), ...beats, ...copy.cues]) {
    if (taken.has(item.id)) Object.assign(item, keptVariation(item));
  }
  for (const item of [...copy.shots, ...beats, ...copy.cues, ...copy.tracks, ...copy.markers]) {
    if (taken.has(item.id)) Object.assign(item, { id: '' });
  }
  assignIds({
    ...piece,
    shots: [...piece.shots, ...copy.shots],
    cues: [...piece.cues, ...copy.cues],
    tracks: [...piece.tracks, ...copy.tracks],
    markers: [...piece.markers, ...copy.markers],
  });
  for (const shot of copy.shots) {
    const ids = new Map(shot.beats.map((beat) => [oldIds.get(beat) || beat.id, beat.id]));
    shot.camera = refollowed(shot.camera, ids);
    shot.beats = shot.beats.map((beat) => retracked(relinked(beat, ids), (id) => tracks.get(id)?.id));
  }
  return withItemsOf(clipping, copy);
}

/**
 * Each goes on top of the shot on screen at its start, with its kin, or into the shot of a group that it still names.
 * The last shot grows to hold any that start past the end. Given their `originals`, they stay in those shots,
 * even if they start before the cut or under a transition.
 */
function layBeats(piece: Piece, beats: Beat[], time: number, originals: readonly Beat[]): Shot[] {
  const shots = [...piece.shots];
  const kin = kinOf({ beats });
  const laid = new Map<Beat, { index: number; beat: Beat }>();
  for (const members of new Set(kin.values())) {
    const original = originals[beats.indexOf(members[0])];
    if (original) {
      const { index, start } = placeShots(piece)[shotIndexOf(piece, [original.id])];
      for (const beat of members) laid.set(beat, { index, beat: retimed(beat, start, time) });
      continue;
    }
    const first = Math.max(0, Math.min(...members.map(({ start }) => start)));
    const home = shotIndexOf(
      piece,
      members.flatMap(({ parent }) => parent ?? []),
    );
    const { index, start } = home < 0 ? shotAt(piece, time + first) : placeShots(piece)[home];
    const within = time + first - start;
    if (index === shots.length - 1 && within >= shots[index].duration) {
      const end = Math.max(...members.map((beat) => beat.start + beat.duration));
      shots[index] = {
        ...shots[index],
        duration: tidy(within + Math.max(end - first, LIMITS.minSeconds), 0, Infinity),
      };
    }
    for (const beat of members)
      laid.set(beat, { index, beat: retimed(beat, first, startWithin(shots[index], within)) });
  }
  return shots.map((shot, index) => {
    const added = beats.map((beat) => laid.get(beat)!).filter((each) => each.index === index);
    return added.length ? { ...shot, beats: [...shot.beats, ...added.map(({ beat }) => beat)] } : shot;
  });
}

function isWithinLimits(piece: Piece): boolean {
  return (
    pieceDuration(piece) <= LIMITS.seconds &&
    Math.max(piece.shots.length, beatCount(piece)) <= LIMITS.beats &&
    (['cues', 'tracks', 'markers'] as const).every((list) => piece[list].length <= SOUND_LIMITS[list])
  );
}

/** Starts a clipping at `time`; if it has shots, at the end of the shot on screen then. It goes in whole, or not at all. */
export function pasteClipping(piece: Piece, clipping: Clipping, time: number): Piece {
  return paste(piece, clipping, time, []);
}

function paste(piece: Piece, clipping: Clipping, time: number, originals: readonly Beat[]): Piece {
  const coloured = adoptPigments(piece, clipping.pigments);
  if (!coloured) return piece;
  let [stocked, pasted] = [coloured.piece, relinkPigments(asPiece(clipping), coloured.names)];
  for (const table of tableNames()) {
    const adoption = adoptResources(stocked, table, resourcesOf(clipping, table));
    [stocked, pasted] = [adoption.piece, relinkResources(pasted, table, adoption.names)];
  }
  const { shots, beats, cues, tracks, markers } = adopted(piece, withItemsOf(clipping, pasted));
  if (Number.isNaN(time) || ![shots, beats, cues, tracks, markers].some(({ length }) => length)) return piece;
  const place = shotAt(piece, time).index + 1;
  const withShots = { ...piece, shots: piece.shots.toSpliced(place, 0, ...shots) };
  const earliest = originals.length ? -LIMITS.seconds : 0;
  const origin = shots.length ? placeShots(withShots)[place].start : tidy(time, earliest, LIMITS.seconds);
  const at = (start: number): number => tidy(origin + start, 0, LIMITS.seconds);
  const result = {
    ...stocked,
    shots: layBeats(withShots, beats, origin, originals),
    cues: [...piece.cues, ...cues.map((cue) => ({ ...cue, start: at(cue.start) }))],
    tracks: [...piece.tracks, ...tracks.map((track) => ({ ...track, start: at(track.start) }))],
    markers: [...piece.markers, ...markers.map((marker) => ({ ...marker, time: at(marker.time) }))],
  };
  const old = new Set(piece.shots);
  if (!isWithinLimits(result) || result.shots.some((shot) => !old.has(shot) && familyFault(shot))) return piece;
  const tied = { ...result, shots: result.shots.map((shot) => (old.has(shot) ? shot : withBeats(shot, shot.beats))) };
  return clipping.frames.length ? keepShapes(tied, clipping.frames, ({ id }) => !pieceItems(piece).has(id)) : tied;
}

/**
 * Copies of shots follow the last of them. Other copies follow their originals if there is room, or else lie on them.
 * A beat's copy is in its group.
 */
export function duplicateItems(piece: Piece, ids: readonly string[], sounds?: SoundLengths, sources?: Sources): Piece {
  const items = outermost(piece, findItems(piece, ids));
  if (!items.length) return piece;
  const clipping = copyItems(piece, ids, sources, true);
  if (clipping.shots.length)
    return pasteClipping(piece, clipping, pieceItems(piece).get(clipping.shots.at(-1)!.id)!.start);
  const { from, to } = spanOf(items, sounds);
  const last = items.reduce((latest, item) => (item.start > latest.start ? item : latest));
  const limit = last.kind === 'beat' ? last.within.start + last.within.shot.duration : pieceDuration(piece);
  const hasRoom = last.start + to - from < limit;
  const isOfOneShot =
    last.kind === 'beat' && items.every((item) => item.kind !== 'beat' || item.within === last.within);
  return paste(piece, clipping, hasRoom ? to : from, isOfOneShot || !hasRoom ? clipping.beats : []);
}
