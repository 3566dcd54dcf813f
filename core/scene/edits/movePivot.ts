import { type Point, vectorTo } from '../../basics/math/affine';
import { frameExtent } from '../../basics/math/sheetSpace';
import { isGroup } from '../../piece/family';
import type { Piece } from '../../piece/schema';
import { findBeat } from '../../piece/timing';
import { BeatPlan } from '../BeatPlan';
import type { SceneNode } from '../SceneNode';
import type { Framing, View } from '../view';
import { framesReached, editMarks, movableNodes, PLACE, rounded } from './editMark';

export const PIVOT = ['pivotX', 'pivotY'] as const;
/** What acts about the pivot. */
export const ABOUT_PIVOT = ['rotation', 'size', 'stretchX', 'stretchY', 'flip'] as const;

/** Whether keys turn, size or stretch a beat, so that one place cannot suit a new pivot at every moment. */
export const hasPoses = ({ keyed }: BeatPlan): boolean =>
  [...ABOUT_PIVOT, ...PIVOT].some((name) => (keyed.keys?.[name]?.length ?? 0) > 1);

/** Changes a beat's place in one frame, so that it lies where `mark` did before its pivot moved. */
function putBack(piece: Piece, mark: SceneNode, frame: Framing, holdsPoses: boolean): Piece {
  const beats = [mark.beat, findBeat(piece, mark.beat.id)!.beat];
  const plans = beats.map((beat) => BeatPlan.of(piece, {}, beat, frame));
  return editMarks(piece, [mark], frame.layout, (editor) => {
    const keyed = editor.timesOf([...ABOUT_PIVOT, ...PIVOT, ...PLACE]);
    const between = keyed[0] < mark.age && mark.age < keyed.at(-1)! ? [rounded(mark.age, 6)] : [];
    // A layout may follow the keys that the main frame has just been given.
    const isPosed = holdsPoses && [mark.plan, plans[0]].some(hasPoses);
    const times = isPosed ? [...new Set([...keyed, ...between])].sort((a, b) => a - b) : [];
    PLACE.forEach((name, axis) => {
      const shiftAt = (age: number): number => {
        const [wanted, now] = plans.map((plan) => plan.toParent(plan.factsAt(age))[4 + axis]);
        return (wanted - now) / frameExtent(plans[0].aspect)[axis];
      };
      const shift = shiftAt(mark.age);
      const varies = times.some((time) => rounded(shiftAt(time) - shift));
      if (varies) editor.shiftAt(name, times, shiftAt, ABOUT_PIVOT);
      else editor.change(name, (value) => value + shift);
    });
  });
}

/**
 * Puts a beat's pivot at a point of its own space, and changes its place so that it stays where it is in every frame.
 * If its turn or its size has keys, its place gets keys that hold each pose. Without `holdsPoses` it stays only at the
 * view's time, and those keys act about the new pivot.
 */
export function movePivot(piece: Piece, id: string, view: View, point: Point, holdsPoses = true): Piece {
  const [mark] = movableNodes(piece, view, [id]);
  if (!mark) return piece;
  const travel = vectorTo(mark.plan.pivotOf(mark.facts), point);
  const unit = isGroup(mark.beat) ? frameExtent(mark.plan.aspect) : [1, 1];
  const moved = editMarks(piece, [mark], view.layout, (editor) =>
    PIVOT.forEach((name, axis) => editor.change(name, (value) => value + travel[axis] / unit[axis])),
  );
  return framesReached(piece, view).reduce((result, frame) => putBack(result, mark, frame, holdsPoses), moved);
}
