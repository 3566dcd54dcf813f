// Many beats at once, in time. A group counts as one, and a locked beat stays as it is.
import { createRandom, hashSeed } from '../../../basics/math/random';
import { tidy } from '../../../piece/edits/change';
import { retimed } from '../../../piece/edits/retimed';
import { changeBeats } from '../../../piece/edits/shotBeats';
import { updateShot } from '../../../piece/edits/shotEdits';
import { kinOf, withHeld } from '../../../piece/kin';
import { LIMITS } from '../../../piece/limits';
import type { Piece } from '../../../piece/schema';
import { pieceDuration } from '../../../piece/timing';
import { SceneNode } from '../../../scene/SceneNode';
import type { Framing } from '../../../scene/view';
import { centreOf } from '../../../basics/math/affine';
import { SAME_SECONDS } from '../items/gapsLeft';
import { movableItems, moveItems } from '../items/moveItems';
import { type ItemOfKind, itemsOfKind, pieceItems, spanOf } from '../items/pieceItems';
import { strikeOnHit, strikeSeconds, strikingStart } from '../items/strikes';

type BeatItem = ItemOfKind<'beat'>;
export type StaggerOrder = 'start' | 'stacking' | 'across' | 'random';

/** Those of `ids` that these edits retime, in the order in which they start. */
export function retimableBeats(piece: Piece, ids: Iterable<string>): BeatItem[] {
  const beats = new Set(itemsOfKind(movableItems(piece, ids), 'beat'));
  const stacked = itemsOfKind(pieceItems(piece).values(), 'beat').filter((item) => beats.has(item));
  return stacked.sort((a, b) => a.start - b.start);
}

/**
 * Each stays in its shot, which grows to hold any that would start after it. `change` gives its new start in the piece,
 * and how many times as long it lasts.
 */
function retimeEach(
  piece: Piece,
  items: readonly BeatItem[],
  change: (item: BeatItem, at: number) => { start: number; factor?: number },
): Piece {
  const changes = new Map(items.map((item, at) => [item, change(item, at)]));
  return [...new Set(items.map(({ within }) => within))].reduce((result, within) => {
    const { shot, index } = within;
    const entries = items
      .filter((item) => item.within === within)
      .flatMap((item) => {
        const { start, factor } = changes.get(item)!;
        const to = Math.max(start - within.start, Math.min(0, item.beat.start));
        return withHeld(shot, [item.beat]).map((beat) => [beat, retimed(beat, item.beat.start, to, factor)] as const);
      });
    const changed = new Map(entries);
    const late = entries.filter(([before, after]) => before.start < shot.duration && after.start >= shot.duration);
    const duration = Math.max(shot.duration, ...late.map(([, beat]) => beat.start + beat.duration));
    return updateShot(
      changeBeats(result, index, changed.keys(), (beat) => changed.get(beat)!),
      shot.id,
      { duration },
    );
  }, piece);
}

/** Makes beats last `seconds` together, from the first start to the last end, as a group's duration would. */
export function stretchBeats(piece: Piece, ids: Iterable<string>, seconds: number): Piece {
  const items = retimableBeats(piece, ids);
  if (!items.length || Number.isNaN(seconds)) return piece;
  const { from, to } = spanOf(items);
  const factor = tidy(seconds, LIMITS.minSeconds, LIMITS.seconds) / tidy(to - from, 0, Infinity);
  return retimeEach(piece, items, ({ start }) => ({ start: from + (start - from) * factor, factor }));
}

function inOrder(piece: Piece, items: BeatItem[], order: StaggerOrder, framing: Framing): BeatItem[] {
  const random = createRandom(hashSeed(piece.seed, ...items.map(({ id }) => id)));
  const ranks: Record<StaggerOrder, (item: BeatItem) => number> = {
    start: ({ start }) => start,
    stacking: ({ within: { shot, index }, beat }) =>
      index * LIMITS.beats + shot.beats.indexOf(withHeld(shot, [beat]).at(-1)!),
    across: ({ within, beat }) => centreOf(SceneNode.of(piece, within.shot, beat, framing, beat.duration).bounds)[0],
    random: () => random(),
  };
  const ranked = new Map(items.map((item) => [item, ranks[order](item)]));
  return items.toSorted((a, b) => ranked.get(a)! - ranked.get(b)!);
}

/** Starts beats `gap` seconds after one another, from the first start among them. `framing` is where they are seen. */
export function staggerBeats(
  piece: Piece,
  ids: Iterable<string>,
  gap: number,
  order: StaggerOrder = 'start',
  framing: Framing = { width: piece.width, height: piece.height },
): Piece {
  const items = retimableBeats(piece, ids);
  const step = tidy(gap, 0, LIMITS.seconds);
  if (Number.isNaN(step)) return piece;
  return retimeEach(piece, inOrder(piece, items, order, framing), (_, at) => ({ start: items[0].start + at * step }));
}

/** Starts each beat as the one before it ends. */
export function sequenceBeats(piece: Piece, ids: Iterable<string>): Piece {
  const items = retimableBeats(piece, ids);
  let end = items[0]?.start;
  return retimeEach(piece, items, ({ beat }) => {
    const start = end;
    end += beat.duration;
    return { start };
  });
}

/** The selected markers, or else all from the frame in which the first beat starts. */
function markersToDealOn(piece: Piece, ids: Iterable<string>): number[] {
  const chosen = new Set(ids);
  const [first] = retimableBeats(piece, chosen);
  const picked = piece.markers.filter(({ id }) => chosen.has(id));
  const later = piece.markers.filter(({ time }) => first && time > first.start - 1 / piece.fps);
  const times = (picked.length ? picked : later).map(({ time }) => time);
  return [...new Set(times)].filter((time) => time < pieceDuration(piece) - SAME_SECONDS).sort((a, b) => a - b);
}

/** Which beat would go to which marker. One that would leave its group or its matte behind takes only those in its shot. */
export function dealings(piece: Piece, ids: Iterable<string>): { item: BeatItem; hit: number }[] {
  const chosen = [...ids];
  const hits = markersToDealOn(piece, chosen);
  return retimableBeats(piece, chosen).flatMap((item) => {
    const { shot, start } = item.within;
    const isBound = kinOf(shot).get(item.beat)!.length > withHeld(shot, [item.beat]).length;
    const isInShot = (hit: number): boolean => hit > start - SAME_SECONDS && hit < start + shot.duration - SAME_SECONDS;
    const at = hits.findIndex((hit) => !isBound || isInShot(hit));
    return at < 0 ? [] : { item, hit: hits.splice(at, 1)[0] };
  });
}

/** Brings beats onto markers, one to each. One that strikes does so on its marker. Those left over stay where they are. */
export function dealOntoMarkers(piece: Piece, ids: Iterable<string>): Piece {
  return dealings(piece, ids).reduce((result, { item: { id, beat, start }, hit }) => {
    const lead = strikeSeconds(piece, beat);
    if (lead === undefined) return moveItems(result, [id], hit - start);
    return strikeOnHit(moveItems(result, [id], strikingStart(piece, hit, lead) - start), id, hit);
  }, piece);
}
