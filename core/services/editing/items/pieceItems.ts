import { LRUCache } from 'lru-cache';
import { Family } from '../../../piece/family';
import type { Beat, Piece, Shot } from '../../../piece/schema';
import type { Marker, Track } from '../../../piece/soundSchema';
import { type PlacedShot, placeShots } from '../../../piece/timing';
import { eachCue, type PlacedCue } from '../../../scene/pieceCues';
import { trackSeconds } from '../sound/trackEdits';
import { beatCues } from './beatCues';

interface Placement {
  readonly id: string;
  /** Seconds from the start of the piece. */
  readonly start: number;
  /** The group or else the shot of a beat, or the beat that brings a cue. */
  readonly ownerId?: string;
  /** Its own, or those of a group round it. */
  readonly locked?: boolean;
  readonly muted?: boolean;
}

/** All that a cue is, but for where it lies and who owns it: its item says that. */
export type UnplacedCue = Omit<PlacedCue, 'start' | 'owner'>;

/** Anything that has a place on the timeline. */
export type PlacedItem = Placement &
  (
    | { readonly kind: 'shot'; readonly shot: Shot; readonly index: number }
    | { readonly kind: 'beat'; readonly beat: Beat; readonly within: PlacedShot }
    | { readonly kind: 'cue'; readonly cue: UnplacedCue }
    | { readonly kind: 'track'; readonly track: Track }
    | { readonly kind: 'marker'; readonly marker: Marker }
  );

export type ItemKind = PlacedItem['kind'];
export type ItemOfKind<Kind extends ItemKind> = Extract<PlacedItem, { kind: Kind }>;

/** The lengths of the sound files that have been decoded, by source. A piece does not store them. */
export type SoundLengths = ReadonlyMap<string, { readonly seconds: number }>;

function placeItems(piece: Piece): Map<string, PlacedItem> {
  const items = new Map<string, PlacedItem>();
  const place = (item: PlacedItem): unknown => items.set(item.id, item);
  for (const within of placeShots(piece)) {
    const { shot, index, start } = within;
    place({ kind: 'shot', id: shot.id, start, shot, index });
    const family = Family.of(shot);
    for (const beat of shot.beats) {
      const [id, ownerId] = [beat.id, (family.parentOf(beat) ?? shot).id];
      const [locked, muted] = (['locked', 'muted'] as const).map((flag) => family.inherits(beat, flag) || undefined);
      place({ kind: 'beat', id, start: start + beat.start, ownerId, locked, muted, beat, within });
      for (const cue of beatCues(piece, shot, beat)) {
        place({
          kind: 'cue',
          id: cue.id,
          start: start + beat.start + cue.start,
          ownerId: id,
          locked,
          muted: cue.muted,
          cue,
        });
      }
    }
  }
  for (const [index, cue] of [...eachCue({ ...piece, shots: [] })].entries()) {
    const { id, start, muted, locked } = piece.cues[index];
    place({ kind: 'cue', id, start, locked, muted, cue });
  }
  for (const track of piece.tracks) {
    const { id, start, locked, muted } = track;
    place({ kind: 'track', id, start, locked, muted, track });
  }
  for (const marker of piece.markers) place({ kind: 'marker', id: marker.id, start: marker.time, marker });
  return items;
}

// A drag asks again and again about the piece that it began with, and about the one that it shows.
const recent = new LRUCache<Piece, Map<string, PlacedItem>>({ max: 4, memoMethod: placeItems });

/** Every item of a piece, by id. */
export function pieceItems(piece: Piece): ReadonlyMap<string, PlacedItem> {
  return recent.memo(piece);
}

/** Those of `ids` that the piece has. */
export function findItems(piece: Piece, ids: Iterable<string>): PlacedItem[] {
  const items = pieceItems(piece);
  return Array.from(ids, (id) => items.get(id)).filter((item) => item !== undefined);
}

export function itemsOfKind<Kind extends ItemKind>(items: Iterable<PlacedItem>, kind: Kind): ItemOfKind<Kind>[] {
  return [...items].filter((item): item is ItemOfKind<Kind> => item.kind === kind);
}

/** Leaves out whatever belongs to another of the items, and so goes where that goes. */
export function outermost(piece: Piece, items: readonly PlacedItem[]): PlacedItem[] {
  const [all, ids] = [pieceItems(piece), new Set(items.map(({ id }) => id))];
  const isCarried = ({ ownerId }: PlacedItem): boolean =>
    ownerId !== undefined && (ids.has(ownerId) || isCarried(all.get(ownerId)!));
  return items.filter((item) => !isCarried(item));
}

/** A track whose file has not been decoded lasts only as long as the piece says. */
export function itemSeconds(item: PlacedItem, sounds?: SoundLengths): number {
  switch (item.kind) {
    case 'shot':
      return item.shot.duration;
    case 'beat':
      return item.beat.duration;
    case 'cue':
      return item.cue.length;
    case 'track': {
      const file = sounds?.get(item.track.source);
      return file ? trackSeconds(item.track, file.seconds) : item.track.duration;
    }
    case 'marker':
      return 0;
  }
}

/** From the first start of some items to their last end. */
export function spanOf(items: readonly PlacedItem[], sounds?: SoundLengths): { from: number; to: number } {
  return {
    from: items.reduce((first, { start }) => Math.min(first, start), Infinity),
    to: items.reduce((last, item) => Math.max(last, item.start + itemSeconds(item, sounds)), -Infinity),
  };
}
