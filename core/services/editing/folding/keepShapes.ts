// Places are shares of the frame, so a frame of other proportions would pull a group's marks apart.
import { centreOf, type Point } from '../../../basics/math/affine';
import { frameExtent } from '../../../basics/math/sheetSpace';
import type { PathValue } from '../../../basics/params/spec';
import { changeBeats } from '../../../piece/edits/shotBeats';
import { Family, isGroup } from '../../../piece/family';
import { withHeld } from '../../../piece/kin';
import type { Beat, Piece } from '../../../piece/schema';
import { findBeat } from '../../../piece/timing';
import { ARCH } from '../../../scene/copyPlace';
import { SceneNode } from '../../../scene/SceneNode';
import type { Framing } from '../../../scene/view';
import { mappedRoute } from './carried';
import { layoutFramings } from './layoutFramings';
import { courseOf, type Courses, rewriteValues, weightedCourse } from './rewriteValues';

const extentOf = ({ width, height }: Framing): Point => frameExtent(width / height);

/** The values that are shares of one frame, so that they give the same distances in another. */
function reshaped(beat: Beat, from: Framing, to: Framing): Courses {
  const [across, down] = [0, 1].map((axis) => extentOf(from)[axis] / extentOf(to)[axis]);
  const valueOf = (name: string) => courseOf(beat, name, from.layout).value;
  const scaled = (name: string, factor: number, about = 0) =>
    [name, weightedCourse(beat, from.layout, name, { [name]: factor }, about * (1 - factor))] as const;
  const pair = (name: string) => [scaled(`${name}X`, across), scaled(`${name}Y`, down)];
  const path = (name: string, usual: PathValue = []) => {
    const own = valueOf(name) as PathValue;
    return [name, { value: mappedRoute(own.length ? own : usual, [across, 0, 0, down, 0, 0]) }] as const;
  };
  const repeats = () => ({ row: pair('step'), scatter: pair('field'), path: [path('repeatPath', ARCH)] });
  const own = isGroup(beat) ? [...pair('pivot'), ...(repeats()[valueOf('repeat') as 'row'] ?? [])] : [];
  return Object.fromEntries([scaled('x', across, 0.5), scaled('y', down, 0.5), path('route'), ...own]);
}

/** The middle of a group as it ends, in shares of the frame. */
export function middleOf(piece: Piece, id: string, framing: Framing): Point {
  const { shot, beat } = findBeat(piece, id)!;
  const [x, y] = centreOf(SceneNode.of(piece, shot, beat, framing, beat.duration).bounds);
  const [width, height] = extentOf(framing);
  return [0.5 + x / width, 0.5 + y / height];
}

/** Moves a group, in each frame, until its middle is at some shares of that frame. */
export function withMiddleAt(piece: Piece, id: string, wantedIn: (framing: Framing) => Point): Piece {
  const { index, beat: group } = findBeat(piece, id)!;
  const placed = rewriteValues(piece, group, (framing) => {
    const [wanted, middle] = [wantedIn(framing), middleOf(piece, id, framing)];
    const [x, y] = ['x', 'y'].map((axis, at) =>
      weightedCourse(group, framing.layout, axis, { [axis]: 1 }, wanted[at] - middle[at]),
    );
    return { x, y };
  });
  return changeBeats(piece, index, [group], () => placed);
}

/**
 * Gives outermost groups the shapes that they had in the frames that they were laid out in, of which the main one comes
 * first. Their middles stay at the same shares of the frame.
 */
export function keepShapes(piece: Piece, frames: readonly Framing[], isChosen = (_: Beat) => true): Piece {
  const formerOf = ({ layout }: Framing): Framing => frames.find((each) => each.layout === layout) ?? frames[0];
  const isAsItWas = (framing: Framing): boolean => String(extentOf(framing)) === String(extentOf(formerOf(framing)));
  if (layoutFramings(piece).every(isAsItWas)) return piece;
  const groups = piece.shots.flatMap((shot) => Family.of(shot).childrenOf().filter(isGroup)).filter(isChosen);
  return groups.reduce((result, { id }) => {
    const { shot, index, beat: group } = findBeat(result, id)!;
    const shaped = changeBeats(result, index, withHeld(shot, [group]), (beat) =>
      rewriteValues(piece, beat, (framing) => reshaped(beat, formerOf(framing), framing)),
    );
    return withMiddleAt(shaped, id, (framing) => middleOf(piece, id, formerOf(framing)));
  }, piece);
}

/** `resized` is `piece` with another size of frame or of layout. Its groups keep their shapes. */
export function withShapesKept(piece: Piece, resized: Piece): Piece {
  return keepShapes(resized, layoutFramings(piece));
}
