import { centreOf, transformRect, unionOf } from '../../../basics/math/affine';
import { frameExtent } from '../../../basics/math/sheetSpace';
import { beatCount } from '../../../piece/edits/beatEdits';
import { parsed, tidy } from '../../../piece/edits/change';
import { setShotBeats } from '../../../piece/edits/shotBeats';
import { Family, GROUP_GESTURE } from '../../../piece/family';
import { GROUP_PARAMS } from '../../../piece/groupParams';
import { freshId } from '../../../piece/ids';
import { outermostBeats, shotIndexOf, withHeld } from '../../../piece/kin';
import { LIMITS } from '../../../piece/limits';
import { type Beat, beatSchema, type Piece, type Shot } from '../../../piece/schema';
import type { Sources } from '../../../basics/Sources';
import { SceneNode } from '../../../scene/SceneNode';
import { inherit, lossesOfBeat, lossesOfGroup } from '../folding/inherit';
import { type Courses, rewriteValues } from '../folding/rewriteValues';

/**
 * A beat as it would be in `common`, by what it was. Where it cannot leave a group on the way there unchanged, that
 * group comes whole in its place.
 */
function liftedTo(piece: Piece, shot: Shot, beat: Beat, common?: Beat): [was: Beat, lifted: Beat] {
  const family = Family.of(shot);
  let [was, lifted] = [beat, beat];
  for (let group = family.parentOf(beat); group && group !== common; group = family.parentOf(group)) {
    const time = beat.start + beat.duration;
    const heir = inherit(piece, lifted, group, { time, isMatte: family.isMatte(was) });
    const isExact =
      !family.isMatte(group) &&
      !lossesOfGroup(piece, shot, group).length &&
      !lossesOfBeat(piece, shot, lifted, heir, time).length;
    [was, lifted] = isExact ? [was, heir] : [group, group];
  }
  return [was, lifted];
}

/** Only marks that a layout has placed anew give it a pivot of its own. */
export function withPivotAmid(
  piece: Piece,
  shot: Shot,
  group: Beat,
  members: readonly Beat[],
  sources?: Sources,
): Beat {
  const { min, max } = GROUP_PARAMS.pivotX;
  return rewriteValues(piece, group, (framing): Courses => {
    const { layout } = framing;
    if (layout !== undefined && !withHeld(shot, members).some((beat) => beat.layouts?.[layout])) return {};
    const boxes = members.map((beat) => {
      const { toParent, box } = SceneNode.of(piece, shot, beat, { ...framing, sources }, beat.duration);
      return transformRect(toParent, box);
    });
    const [middle, extent] = [centreOf(unionOf(boxes)), frameExtent(framing.width / framing.height)];
    const [pivotX, pivotY] = [0, 1].map((axis) => ({ value: tidy(middle[axis] / extent[axis], min, max) || 0 }));
    return { pivotX, pivotY };
  });
}

/**
 * Puts a new group round the outermost of `ids`, in the shot of the first, inside the group that they share. Nothing is
 * reordered, and no pixel changes.
 */
export function groupBeats(piece: Piece, ids: Iterable<string>, sources?: Sources): Piece {
  const wanted = [...ids];
  const index = shotIndexOf(piece, wanted);
  if (index < 0 || beatCount(piece) >= LIMITS.beats) return piece;
  const shot = piece.shots[index];
  const [family, chosen] = [Family.of(shot), outermostBeats(shot, wanted)];
  const common = family
    .ancestorsOf(chosen[0])
    .find((group) => chosen.every((beat) => family.ancestorsOf(beat).includes(group)));
  const lifted = new Map(chosen.map((beat) => liftedTo(piece, shot, beat, common)));
  const taken = outermostBeats(
    shot,
    [...lifted.keys()].map(({ id }) => id),
  );

  const id = freshId(piece, GROUP_GESTURE);
  const members = new Map(taken.map((beat) => [beat, { ...lifted.get(beat)!, parent: id }]));
  const bare = parsed(beatSchema, { id, gesture: GROUP_GESTURE, ...(common && { parent: common.id }) })!;
  const top = shot.beats.indexOf(withHeld(shot, taken).at(-1)!) + 1;
  const beats = shot.beats.map((beat) => members.get(beat) ?? beat);
  const draft = { ...shot, beats: beats.toSpliced(top, 0, bare) };
  const group = withPivotAmid(piece, draft, bare, [...members.values()], sources);
  return setShotBeats(piece, index, beats.toSpliced(top, 0, group));
}
