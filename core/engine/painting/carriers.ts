import { type Affine, compose, invert, scaleOf } from '../../basics/math/affine';
import { lineOf, type PlacedBeat } from '../../scene/placeShot';
import { keyPosesOf, type Outlook } from '../../scene/SceneNode';
import type { ShotPlan } from '../../scene/shotPlan';
import type { GriddedScene } from './sheetGrid';

/** A moving group whose marks are painted in one pose, and carried from there. */
export type Carrier = NonNullable<Outlook['held']>;

/** Fewer marks than this are as quickly drawn where they are. */
const FEWEST_CARRIED = 4;
/** A picture that is scaled beyond these would alias or blur, so such a group's marks are drawn where they are. */
const CARRIED_SCALES = [0.7, 1.1] as const;
const SCALING = ['size', 'stretchX', 'stretchY'];

/** The nearest group that moves a mark, if nothing between the two moves it apart from that group or masks it. */
function moverOf(mark: PlacedBeat, cameraMoves: boolean): PlacedBeat | undefined {
  if (mark.plan.gesture.movesWithCamera) return undefined;
  for (const placed of lineOf(mark)) {
    if (placed.plan.moves || (cameraMoves && placed.plan.hasDepth)) return placed === mark ? undefined : placed;
    if (placed.matte || placed.plan.hasDepth || placed === mark.matteRoot) return undefined;
  }
  return undefined;
}

/** The last pose in which a group is at its largest, unless it is ever much smaller or of another shape. */
function heldPose(group: PlacedBeat): Affine | undefined {
  // Its keys do not tell how large a track makes it.
  if (lineOf(group).some(({ plan }) => SCALING.some((name) => plan.followers.has(name)))) return undefined;
  const poses = keyPosesOf(group);
  const held = poses.reduce((largest, pose) => (scaleOf(pose) < 0.999 * scaleOf(largest) ? largest : pose));
  const scales = poses.flatMap((pose) => {
    const [a, b, c, d] = compose(pose, invert(held));
    return [Math.hypot(a, b), Math.hypot(c, d)];
  });
  return scales.every((scale) => scale >= CARRIED_SCALES[0] && scale <= CARRIED_SCALES[1]) ? held : undefined;
}

function planCarriers({ beats }: ShotPlan, cameraMoves: boolean): Map<PlacedBeat, Carrier> {
  const moved = new Map<PlacedBeat, PlacedBeat[]>();
  for (const mark of beats) {
    const group = mark.parent && moverOf(mark, cameraMoves);
    if (group) (moved.get(group) ?? moved.set(group, []).get(group)!).push(mark);
  }
  const carriers = new Map<PlacedBeat, Carrier>();
  for (const [group, marks] of moved) {
    const toSheet = marks.length >= FEWEST_CARRIED && heldPose(group);
    const carrier = toSheet && { group, toSheet };
    if (carrier) for (const mark of marks) carriers.set(mark, carrier);
  }
  return carriers;
}

const NONE: ReadonlyMap<PlacedBeat, Carrier> = new Map();
const known = new WeakMap<ShotPlan, ReadonlyMap<PlacedBeat, Carrier>>();

/** What carries each mark of a shot, for the whole of it, so that nothing changes its look as it settles. */
export function carriersOf({ plan, grid, cameraMoves }: GriddedScene): ReadonlyMap<PlacedBeat, Carrier> {
  if (!grid) return NONE;
  if (!known.has(plan)) known.set(plan, planCarriers(plan, cameraMoves));
  return known.get(plan)!;
}
