// What a beat takes with it when it leaves its group.
import { type Affine, compose } from '../../../basics/math/affine';
import { keyLists, keyTimes, resolveParams, seenIn } from '../../../basics/params/resolve';
import { COMMON_PARAMS } from '../../../piece/commonParams';
import { declarationOf } from '../../../piece/declarations';
import { merged, tidy } from '../../../piece/edits/change';
import { Family, repeatsOf } from '../../../piece/family';
import { paramHolders } from '../../../piece/paramHolders';
import type { Beat, Piece, Shot } from '../../../piece/schema';
import { EXIT_SETTINGS } from '../../../piece/settings';
import { BeatPlan } from '../../../scene/BeatPlan';
import type { Framing } from '../../../scene/view';
import { carried } from './carried';
import { layoutFramings } from './layoutFramings';
import { rewriteValues, weightedCourse } from './rewriteValues';

/** What a group does that its beats cannot do by themselves. */
export type Loss =
  'motion' | 'keys' | 'follows' | 'repeats' | 'exit' | 'matte' | 'isMatte' | 'isFollowed' | 'shear' | 'beats';

/** In sheet units: under a tenth of a pixel. */
const UNSEEN = 5e-5;
/** Of the time between two keys. They are uneven, so that no swing hides between them. */
const CHECKED_SHARES = [0, 0.21, 0.53, 0.87];

/** From a beat's own space to its group's, at a time in its shot. */
export function toParentAt(piece: Piece, beat: Beat, framing: Framing, time: number): Affine {
  const plan = BeatPlan.of(piece, {}, beat, framing);
  return plan.toParent(plan.factsAt(time - beat.start));
}

const leavesAt = ({ start, duration, exit }: Beat): number =>
  exit.kind === 'stay' ? Infinity : start + duration + exit.after;

/** The group's, unless the beat's own comes first. */
function exitOf(beat: Beat, group: Beat): Beat['exit'] {
  if (leavesAt(beat) <= leavesAt(group)) return beat.exit;
  return { ...group.exit, after: tidy(leavesAt(group) - beat.start - beat.duration, 0, EXIT_SETTINGS.after.max) };
}

/**
 * The beat one level further out, with all that its group gave it at `time` in the shot. `mapIn` is for a copy, which
 * lies elsewhere in the group.
 */
export function inherit(
  piece: Piece,
  beat: Beat,
  group: Beat,
  { time, isMatte, mapIn }: { time: number; isMatte: boolean; mapIn?: (framing: Framing) => Affine },
): Beat {
  const placed = carried(piece, beat, mapIn ?? ((framing) => toParentAt(piece, group, framing, time)), time);
  const valued = rewriteValues(piece, placed, ({ layout }) => {
    const { strength, depth } = resolveParams(COMMON_PARAMS, group, time - group.start, layout);
    return {
      strength: weightedCourse(placed, layout, 'strength', { strength: isMatte ? 1 : strength }),
      depth: weightedCourse(placed, layout, 'depth', { depth: 1 }, depth),
    };
  });
  // The groups round a matte neither thin it nor mask it.
  const { matte, matteInverted } = isMatte || beat.matte || !group.matte ? beat : group;
  const isKeptOut = group.params.mixes === false && 'mixes' in declarationOf(beat).params;
  return merged(valued, {
    ...(isKeptOut && { params: { ...valued.params, mixes: false } }),
    parent: group.parent,
    muted: group.muted || beat.muted,
    locked: group.locked || beat.locked,
    exit: exitOf(beat, group),
    matte,
    matteInverted,
  });
}

/** Whatever beat leaves it. */
export function lossesOfGroup(piece: Piece, shot: Shot, group: Beat): Loss[] {
  const framings = layoutFramings(piece);
  const isAnimated = ({ layout }: Framing): boolean =>
    keyLists(seenIn(group, layout)).some(([, keys]) => keys.some(({ value }) => value !== keys[0].value));
  const moves = ({ layout }: Framing): boolean => {
    const { route, sway, roam } = resolveParams(COMMON_PARAMS, group, 0, layout);
    return route.length > 0 || sway > 0 || roam > 0;
  };
  const family = Family.of(shot);
  const isSeveral = family.childrenOf(group).length * repeatsOf(group).copies > 1;
  const found = {
    motion: framings.some(moves),
    keys: framings.some(isAnimated),
    follows: Object.keys(group.follows ?? {}).length > 0,
    repeats: framings.some(({ layout }) => repeatsOf(group, layout).copies > 1),
    exit: group.exit.kind !== 'stay',
    isMatte: isSeveral && family.isMatte(group),
    isFollowed: isSeveral && paramHolders(shot.camera).some(({ params }) => params.follow === group.id),
  };
  return (Object.keys(found) as (keyof typeof found)[]).filter((loss) => found[loss]);
}

/** What a beat that has left its group, as `heir`, no longer does as it did in the group held still at `time`. */
export function lossesOfBeat(piece: Piece, shot: Shot, beat: Beat, heir: Beat, time: number): Loss[] {
  const family = Family.of(shot);
  const group = family.parentOf(beat)!;
  const losses = new Set<Loss>(group.matte && beat.matte && !family.isMatte(beat) ? ['matte'] : []);
  for (const framing of layoutFramings(piece)) {
    const outer = toParentAt(piece, group, framing, time);
    const isOff = (at: number): boolean => {
      const [wanted, reached] = [
        compose(outer, toParentAt(piece, beat, framing, at)),
        toParentAt(piece, heir, framing, at),
      ];
      return wanted.some((value, index) => Math.abs(value - reached[index]) > UNSEEN);
    };
    const ages = [0, beat.duration, ...keyTimes(seenIn(beat, framing.layout)), shot.duration - beat.start];
    const times = ages
      .sort((a, b) => a - b)
      .flatMap((age, at) => CHECKED_SHARES.map((share) => beat.start + age + share * ((ages[at + 1] ?? age) - age)));
    // A track moves a beat along an axis of its group, and copies are placed from the box round it.
    const repeats = (each: Beat): boolean => repeatsOf(each, framing.layout).copies > 1;
    const isTurned = Math.hypot(outer[1], outer[2]) > UNSEEN;
    const dependsOnAxes = beat.follows?.x || beat.follows?.y || family.ancestorsOf(group).some(repeats);
    if (isOff(time)) losses.add('shear');
    else if ((isTurned && dependsOnAxes) || times.some(isOff)) losses.add('beats');
  }
  return [...losses];
}
