// Places are shares of the frame, so a frame of other proportions would pull a group's marks apart.
import { centreOf, type Point } from '../../../basics/math/affine';
import { frameExtent } from '../../../basics/math/sheetSpace';
import { resolveParams } from '../../../basics/params/resolve';
import type { PathValue } from '../../../basics/params/spec';
import { declarationOf } from '../../../piece/declarations';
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

/**
 * The values that are shares of one frame, so that they give the same distances in another. Places spread from `centre`.
 * The outermost group's own place and route stay shares, as a mark's do.
 */
function reshaped(beat: Beat, from: Framing, to: Framing, centre: Point): Courses {
  const ratio = [0, 1].map((axis) => extentOf(from)[axis] / extentOf(to)[axis]);
  const outer = beat.parent ? ratio : [1, 1];
  const valueOf = (name: string) => courseOf(beat, name, from.layout).value;
  const pair = (names: string[], factors: number[], about = [0, 0]) =>
    names.map((name, axis) => {
      const offset = about[axis] * (1 - factors[axis]);
      return [name, weightedCourse(beat, from.layout, name, { [name]: factors[axis] }, offset)] as const;
    });
  const path = (name: string, [across, down]: number[], usual: PathValue = []) => {
    const own = valueOf(name) as PathValue;
    return [name, { value: mappedRoute(own.length || across === down ? own : usual, [across, 0, 0, down, 0, 0]) }];
  };
  const placing = [...pair(['x', 'y'], outer, isGroup(beat) ? [0.5, 0.5] : [...centre]), path('route', outer)];
  if (!isGroup(beat)) return Object.fromEntries(placing);
  const pivot = pair(['pivotX', 'pivotY'], ratio, [centre[0] - 0.5, centre[1] - 0.5]);
  const repeats = {
    row: pair(['stepX', 'stepY'], ratio),
    scatter: pair(['fieldX', 'fieldY'], ratio),
    path: [path('repeatPath', ratio, ARCH)],
  };
  return Object.fromEntries([...placing, ...pivot, ...(repeats[valueOf('repeat') as 'row'] ?? [])]);
}

/** The mean of the places that some beats' marks store. */
function centreOfPlaces(beats: readonly Beat[], { layout }: Framing): Point {
  const places = beats
    .filter((beat) => !isGroup(beat))
    .map((beat) => resolveParams(declarationOf(beat).params, beat, beat.duration, layout));
  const mean = (name: string): number => places.reduce((sum, place) => sum + Number(place[name]) / places.length, 0);
  return places.length ? [mean('x'), mean('y')] : [0.5, 0.5];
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
export function keepShapes(
  piece: Piece,
  frames: readonly Framing[],
  isChosen: (group: Beat) => boolean = () => true,
): Piece {
  const formerOf = ({ layout }: Framing): Framing => frames.find((each) => each.layout === layout) ?? frames[0];
  const isAsItWas = (framing: Framing): boolean => String(extentOf(framing)) === String(extentOf(formerOf(framing)));
  if (layoutFramings(piece).every(isAsItWas)) return piece;
  const groups = piece.shots.flatMap((shot) => Family.of(shot).childrenOf().filter(isGroup)).filter(isChosen);
  return groups.reduce((result, { id }) => {
    const { shot, index, beat: group } = findBeat(result, id)!;
    const members = withHeld(shot, [group]);
    const centres = new Map(frames.map((frame) => [frame, centreOfPlaces(members, frame)]));
    const shaped = changeBeats(result, index, members, (beat) =>
      rewriteValues(piece, beat, (to) => reshaped(beat, formerOf(to), to, centres.get(formerOf(to))!)),
    );
    return withMiddleAt(shaped, id, (framing) => middleOf(piece, id, formerOf(framing)));
  }, piece);
}

/** `resized` is `piece` with another size of frame or of layout. Its groups keep their shapes. */
export function withShapesKept(piece: Piece, resized: Piece): Piece {
  return keepShapes(resized, layoutFramings(piece));
}
