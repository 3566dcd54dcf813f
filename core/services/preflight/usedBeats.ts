// What the frames of a stretch of time are made from. Times are seconds from the start of the shot in view.
import { resolveParams } from '../../basics/params/resolve';
import { Family, isGroup, repeatsOf } from '../../piece/family';
import type { Beat, Shot } from '../../piece/schema';
import { CAMERA_PARAMS } from '../../piece/settings';
import { lineOf, type PlacedBeat } from '../../scene/placeShot';
import { metBy } from '../../scene/pools';
import type { ShotPlan } from '../../scene/shotPlan';

export type Stretch = readonly [from: number, to: number];

/** The part of a stretch in which a mark is on its sheet. */
export function partOf([from, to]: Stretch, { plan, start, goneAt }: PlacedBeat): Stretch | undefined {
  const [appears, goes] = [start + plan.life.appearsAt, start + goneAt];
  return appears <= to && goes > from ? [Math.max(from, appears), Math.min(to, goes)] : undefined;
}

/** Itself and its groups, as far as they have a matte. The groups round a matte do not mask it. */
export function mattedIn(mark: PlacedBeat): PlacedBeat[] {
  const line = lineOf(mark);
  return (mark.matteRoot ? line.slice(0, line.indexOf(mark.matteRoot) + 1) : line).filter(({ matte }) => matte);
}

/** The marks that are drawn, those of their mattes, those that wet any of these, and the groups round them all. */
export function drawnIn(plan: ShotPlan, stretch: Stretch, during = partOf): Set<PlacedBeat> {
  const marks = new Set(plan.beats.filter((mark) => !mark.matteRoot && during(stretch, mark)));
  for (const mark of marks) {
    const seen = during(stretch, mark)!;
    for (const { matte } of mattedIn(mark)) {
      for (const each of matte!) if (!marks.has(each) && during(seen, each)) marks.add(each);
    }
  }
  return new Set([...marks].flatMap((mark) => [mark, ...metBy(mark, stretch[1])]).flatMap(lineOf));
}

export function followedIn({ camera, beats }: Shot, layout?: string): Beat | undefined {
  const { follow } = resolveParams(CAMERA_PARAMS, camera, 0, layout);
  return beats.find(({ id }) => id === follow);
}

/** What a group's box is taken round. What is muted or after the cut counts only if the group itself is. */
export function contentsOf(shot: Shot, group: Beat): Beat[] {
  const family = Family.of(shot);
  const isLeftOut = (beat: Beat): boolean =>
    [beat, ...family.ancestorsOf(beat)].some(({ muted, start }) => muted || start >= shot.duration);
  return family.descendantsOf(group).filter((beat) => isLeftOut(group) || !isLeftOut(beat));
}

/** Of what is drawn, the groups that repeat or leave. They do so about the middle of all they hold, seen or not. */
export function measuredIn(drawn: Iterable<PlacedBeat>, [, to]: Stretch, layout?: string): Beat[] {
  const isMeasured = ({ plan: { beat, life }, start }: PlacedBeat): boolean =>
    repeatsOf(beat, layout).copies > 1 || start + life.leavesAt < to;
  return [...drawn].filter((placed) => isGroup(placed.plan.beat) && isMeasured(placed)).map(({ plan }) => plan.beat);
}
