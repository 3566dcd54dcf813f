import { Family, isGroup, repeatsOf } from '../../piece/family';
import type { Beat, Shot } from '../../piece/schema';
import { entriesOf, type Entry } from './entries';

/** A mark being painted, from its first copy to its last. Times are seconds from the start of the shot. */
export interface Painting {
  readonly beat: Beat;
  readonly start: number;
  readonly end: number;
  readonly copies: number;
}

/** When a mark is seen, once its groups and its mattes have had their say. */
export interface Showing extends Painting {
  readonly leavesAt: number;
  readonly goneAt: number;
  /** Its own, and those of its mattes. */
  readonly paintings: readonly Painting[];
}

function listShowings(shot: Shot): Showing[] {
  const family = Family.of(shot);
  const lineOf = (beat: Beat): Beat[] => [beat, ...family.ancestorsOf(beat)];
  const repeatsRound = (beat: Beat): ReturnType<typeof repeatsOf>[] =>
    family.ancestorsOf(beat).map((group) => repeatsOf(group));
  const endOf = (beat: Beat): number =>
    repeatsRound(beat).reduce((end, { copies, delay }) => end + (copies - 1) * delay, beat.start + beat.duration);
  const played = shot.beats.filter(
    (beat) => !isGroup(beat) && beat.start < shot.duration && !family.inherits(beat, 'muted'),
  );
  const byMatte = new Map<Beat | undefined, Showing[]>();

  /** Given no matte, those that are drawn as themselves. */
  function showingsIn(matte?: Beat): Showing[] {
    if (!byMatte.has(matte)) {
      const marks = played.filter((beat) => lineOf(beat).find((each) => family.isMatte(each)) === matte);
      byMatte.set(matte, marks.flatMap(showingOf));
    }
    return byMatte.get(matte)!;
  }

  function showingOf(beat: Beat): Showing[] {
    const copies = repeatsRound(beat).reduce((count, each) => count * each.copies, 1);
    const own = { beat, start: beat.start, end: endOf(beat), copies };
    const paintings = new Set<Painting>([own]);
    let [start, leavesAt, goneAt] = [beat.start, Infinity, Infinity];
    for (const each of lineOf(beat)) {
      const leaves = each.exit.kind === 'stay' ? Infinity : endOf(each) + each.exit.after;
      [leavesAt, goneAt] = [Math.min(leavesAt, leaves), Math.min(goneAt, leaves + each.exit.duration)];
      const matte = family.matteOf(each);
      if (!matte || family.inherits(matte, 'muted')) continue;
      const through = showingsIn(matte);
      for (const painting of through.flatMap((mark) => mark.paintings)) paintings.add(painting);
      if (each.matteInverted) continue;
      start = Math.max(start, Math.min(...through.map((mark) => mark.start)));
      leavesAt = Math.min(leavesAt, Math.max(...through.map((mark) => mark.leavesAt)));
      goneAt = Math.min(goneAt, Math.max(...through.map((mark) => mark.goneAt)));
    }
    const end = Math.max(...Array.from(paintings, (painting) => painting.end));
    return start < goneAt ? [{ beat, start, end, copies, leavesAt, goneAt, paintings: [...paintings] }] : [];
  }

  return showingsIn();
}

/** An entry of which something is seen. */
export interface ShownEntry extends Entry {
  readonly showings: readonly Showing[];
}

const known = new WeakMap<Shot, readonly ShownEntry[]>();

/** In order of time. Each starts when it is first seen, and lasts until its last mark has been painted. */
export function shownEntries(shot: Shot): readonly ShownEntry[] {
  if (!known.has(shot)) {
    const byBeat = new Map(listShowings(shot).map((showing) => [showing.beat, showing]));
    const shown = entriesOf(shot).flatMap((entry) => {
      const showings = entry.beats.flatMap((beat) => byBeat.get(beat) ?? []);
      const start = Math.min(...showings.map((each) => each.start));
      const duration = Math.max(...showings.map(({ end }) => end)) - start;
      return showings.length ? [{ ...entry, start, duration, showings }] : [];
    });
    known.set(
      shot,
      shown.sort((a, b) => a.start - b.start),
    );
  }
  return known.get(shot)!;
}

/** The marks that a shot shows as themselves, and not as mattes. */
export const showingsOf = (shot: Shot): Showing[] => shownEntries(shot).flatMap(({ showings }) => showings);
