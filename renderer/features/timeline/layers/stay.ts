import { type Beat, BeatPlan, Family, type Piece, type PlacedShot, repeatsOf } from '@moyun/core';

/** When a mark is on screen, in seconds of the piece. It starts to leave at `leaves`, if that is before `to`. */
export interface Stay {
  readonly from: number;
  readonly leaves: number;
  readonly to: number;
}

/** Marks last into the shots that keep them. */
function sheetSeconds({ shots }: Piece, index: number): number {
  let seconds = shots[index].duration;
  for (let next = index + 1; shots[next]?.keepMarks; next++) seconds += shots[next].duration;
  return seconds;
}

/** Until its own exit or a group's has taken its last copy away. A group stays as long as anything in it does. */
export function stayOf(
  piece: Piece,
  { shot, index, start }: PlacedShot,
  beat: Beat,
  layout?: string,
): Stay | undefined {
  const family = Family.of(shot);
  if (family.inherits(beat, 'muted') || beat.start >= shot.duration) return undefined;
  const children = family.childrenOf(beat);
  if (children.length) {
    const stays = children.flatMap((child) => stayOf(piece, { shot, index, start }, child, layout) ?? []);
    const all = (end: keyof Stay): number[] => stays.map((stay) => stay[end]);
    if (!stays.length) return undefined;
    return { from: Math.min(...all('from')), leaves: Math.max(...all('leaves')), to: Math.max(...all('to')) };
  }
  let [leaves, to, lag] = [Infinity, sheetSeconds(piece, index), 0];
  for (const each of [beat, ...family.ancestorsOf(beat)].reverse()) {
    const [{ exit }, { copies, delay }] = [each, repeatsOf(each, layout)];
    const begins = exit.kind === 'stay' ? Infinity : lag + each.start + each.duration + exit.after;
    [leaves, to] = [Math.min(leaves, begins), Math.min(to, begins + exit.duration)];
    lag += (copies - 1) * delay;
  }
  const from = Math.max(0, beat.start + BeatPlan.alone(piece, beat).life.appearsAt);
  return { from: start + from, leaves: start + Math.min(leaves, to), to: start + to };
}
