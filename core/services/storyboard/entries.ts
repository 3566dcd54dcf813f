import { Family } from '../../piece/family';
import { kinOf } from '../../piece/kin';
import type { Beat, Shot } from '../../piece/schema';

/**
 * What a viewer takes for one gesture: a beat with all that it holds, and whatever mattes join to them. It has one card
 * on the storyboard.
 */
export interface Entry {
  /** The one that gives it its name: the lowest that is in no group and is no matte. */
  readonly beat: Beat;
  /** All of them, in stacking order. */
  readonly beats: readonly Beat[];
  /** Seconds from the start of the shot. */
  readonly start: number;
  readonly duration: number;
}

function entryFrom(beats: readonly Beat[], family: Family): Entry {
  const outermost = beats.filter((beat) => !family.parentOf(beat));
  const beat = outermost.find((each) => !family.isMatte(each)) ?? outermost[0];
  const start = Math.min(...outermost.map((each) => each.start));
  return { beat, beats, start, duration: Math.max(...outermost.map((each) => each.start - start + each.duration)) };
}

function listEntries(shot: Shot): Entry[] {
  const family = Family.of(shot);
  return Array.from(new Set(kinOf(shot).values()), (beats) => entryFrom(beats, family)).sort(
    (a, b) => a.start - b.start,
  );
}

const known = new WeakMap<readonly Beat[], readonly Entry[]>();

/** In order of time. */
export function entriesOf(shot: Shot): readonly Entry[] {
  if (!known.has(shot.beats)) known.set(shot.beats, listEntries(shot));
  return known.get(shot.beats)!;
}

export function entryWith(shot: Shot, beat: Beat): Entry {
  return entriesOf(shot).find(({ beats }) => beats.includes(beat))!;
}

/** With one beat locked, it cannot move whole. */
export const isEntryLocked = ({ beats }: Entry): boolean => beats.some(({ locked }) => locked);
