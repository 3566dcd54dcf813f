import { centreOf, type Point } from '../../basics/math/affine';
import { frameExtent } from '../../basics/math/sheetSpace';
import type { PathValue } from '../../basics/params/spec';
import { removeResource, updateBeat } from '../../piece/edits';
import { merged } from '../../piece/edits/change';
import { changeBeats } from '../../piece/edits/shotBeats';
import { Family, isGroup } from '../../piece/family';
import { withHeld } from '../../piece/kin';
import { resourcesUsedBy, tableNames } from '../../piece/resources';
import type { Beat, Piece } from '../../piece/schema';
import { sourceUses } from '../../piece/sourceUses';
import { findBeat, placeShots } from '../../piece/timing';
import { SceneNode } from '../../scene/SceneNode';
import type { Framing } from '../../scene/view';
import { mappedRoute } from '../editing/folding/carried';
import { detached } from '../editing/folding/detached';
import { courseOf, type Courses, rewriteValues, weightedCourse } from '../editing/folding/rewriteValues';
import { asPiece, copyItems } from '../editing/items/clipping';
import { pasteClipping } from '../editing/items/pasteClipping';
import { sourceParams } from './capturePreset';
import { groupSheet, type GroupPreset } from './schema';

/** A group and all that it holds, without what ties them to their piece: their layouts, their files and other beats. */
export function captureGroup(piece: Piece, id: string): GroupPreset {
  const { shot, beat: group } = findBeat(piece, id)!;
  const held = new Set(withHeld(shot, [group]).map((beat) => beat.id));
  const untied = (beat: Beat): Beat =>
    merged(beat, {
      ...{ layouts: undefined, layoutKeys: undefined, follows: undefined, locked: undefined },
      ...(beat.id === id && { name: undefined, muted: undefined }),
      ...(!held.has(beat.matte ?? '') && { matte: undefined, matteInverted: undefined }),
      start: Number((beat.start - group.start).toFixed(6)),
      params: merged(beat.params, Object.fromEntries(sourceParams(beat).map((name) => [name, undefined]))),
    });
  const beats = detached(piece, shot, [group]).filter((beat) => held.has(beat.id));
  const sheet = asPiece({ ...copyItems(piece, []), beats: beats.map(untied), resources: piece.resources ?? {} });
  const bare = sourceUses(sheet).reduce((result, { path: [, table, name] }) => {
    const found = tableNames().find((each) => each === table);
    return found ? removeResource(result, found, String(name)) : result;
  }, sheet);
  const resources = resourcesUsedBy(bare, bare.shots);
  return { kind: 'group', aspect: piece.width / piece.height, beats: bare.shots[0].beats, resources };
}

/** The values that are shares of the frame, so that they give the same distances in a frame of another shape. */
function reshapedIn(beat: Beat, aspect: number, { width, height }: Framing): Courses {
  const [from, to] = [frameExtent(aspect), frameExtent(width / height)];
  const [across, down] = [from[0] / to[0], from[1] / to[1]];
  const scaled = (name: string, factor: number, about = 0) =>
    [name, weightedCourse(beat, undefined, name, { [name]: factor }, about * (1 - factor))] as const;
  const path = (name: string) =>
    [name, { value: mappedRoute(courseOf(beat, name).value as PathValue, [across, 0, 0, down, 0, 0]) }] as const;
  const pair = (name: string) => [scaled(`${name}X`, across), scaled(`${name}Y`, down)];
  const repeats = beat.params.repeat === 'row' ? pair('step') : beat.params.repeat === 'scatter' ? pair('field') : [];
  const own = isGroup(beat) ? [...pair('pivot'), path('repeatPath'), ...repeats] : [];
  return Object.fromEntries([scaled('x', across, 0.5), scaled('y', down, 0.5), path('route'), ...own]);
}

/** The middle of a group as it ends, in shares of the frame. */
function middleOf(piece: Piece, id: string, framing: Framing): Point {
  const { shot, beat } = findBeat(piece, id)!;
  const [x, y] = centreOf(SceneNode.of(piece, shot, beat, framing, beat.duration).bounds);
  const [width, height] = frameExtent(framing.width / framing.height);
  return [0.5 + x / width, 0.5 + y / height];
}

/** Lays a preset's group on top of a shot. It keeps its shape in every layout, with its middle at `params`' place. */
export function addGroup(
  piece: Piece,
  shotId: string,
  preset: GroupPreset & { readonly name?: string },
  { start = 0, duration, params = {} }: Partial<Pick<Beat, 'start' | 'duration' | 'params'>> = {},
): Piece {
  const [reading, within] = [groupSheet(preset), placeShots(piece).find(({ shot }) => shot.id === shotId)];
  if (!reading.ok || !within) return piece;
  const [sheet, { aspect, name }] = [reading.value, preset];
  const [{ id: rootId }] = Family.of(sheet.shots[0]).childrenOf();
  const pasted = pasteClipping(piece, copyItems(sheet, [rootId]), within.start + start);
  if (pasted === piece) return piece;

  const index = pasted.shots.findIndex((shot, at) => shot.beats.length > piece.shots[at].beats.length);
  const added = pasted.shots[index].beats.slice(piece.shots[index].beats.length);
  const { id } = added.find(({ parent }) => !parent)!;
  const shaped = changeBeats(pasted, index, added, (beat) =>
    rewriteValues(piece, beat, (framing) => reshapedIn(beat, aspect, framing)),
  );
  const usual = middleOf(sheet, rootId, { width: aspect, height: 1 });
  const { beat: group } = findBeat(shaped, id)!;
  const placed = rewriteValues(piece, group, (framing) => {
    const middle = middleOf(shaped, id, framing);
    const [x, y] = ['x', 'y'].map((axis, at) =>
      weightedCourse(group, framing.layout, axis, { [axis]: 1 }, Number(params[axis] ?? usual[at]) - middle[at]),
    );
    return { x, y };
  });
  const named = changeBeats(shaped, index, [group], () => merged(placed, { name }));
  return duration === undefined ? named : updateBeat(named, id, { duration });
}
