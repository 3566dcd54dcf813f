import {
  type Affine,
  compose,
  isLocked,
  type MarkPath,
  markPath,
  pathParamsOf,
  type PathPoint,
  type Point,
  type PointAddress,
  type SceneNode,
  splicePath,
  spotOn,
} from '@moyun/core';
import type { View } from '@moyun/core/picture';
import { type Edit, edit } from '../../../base/document/documentStore';
import { currentScene, selectedMarks } from '../stageScene';
import { useStage } from '../stageStore';
import { usePathChoice } from './pathStore';

/** The path that the path tool is working on. */
export interface CurrentPath {
  readonly mark: SceneNode;
  readonly path: MarkPath;
  readonly view: View;
  /** The selected point, if there is one. */
  readonly held?: { readonly address: PointAddress; readonly point: PathPoint };
}

const paths = new WeakMap<SceneNode, Map<string, MarkPath | undefined>>();

function pathOf(mark: SceneNode, param: string): MarkPath | undefined {
  const known = paths.get(mark) ?? new Map<string, MarkPath | undefined>();
  if (!known.has(param)) paths.set(mark, known.set(param, markPath(mark, param)));
  return known.get(param);
}

/** A beat's route and its repeat's path, which its ink does not show as it does its gesture's own. */
export function coursesOf(mark: SceneNode): MarkPath[] {
  return pathParamsOf(mark).flatMap((param) => (param !== mark.gesture.path?.param && pathOf(mark, param)) || []);
}

export function currentPath(): CurrentPath | undefined {
  const [{ tool }, { point: address, chosen: choice }] = [useStage.getState(), usePathChoice.getState()];
  const mark = tool === 'path' ? selectedMarks().at(-1) : undefined;
  if (!mark || isLocked(mark)) return undefined;
  const chosen = choice?.id === mark.beat.id ? pathOf(mark, choice.param) : undefined;
  const path = chosen ?? pathOf(mark, pathParamsOf(mark)[0]);
  const isHeld = address?.id === mark.beat.id && address.param === path?.param;
  const point = isHeld ? path?.runs[address.run]?.[address.index] : undefined;
  return path && { mark, path, view: currentScene().view, held: address && point && { address, point } };
}

/** Takes up the path tool on one of a beat's paths, and gives the stage the keys. */
export function editPathOf({ beat }: SceneNode, param: string): void {
  usePathChoice.setState({ chosen: { id: beat.id, param }, point: undefined });
  useStage.setState({ tool: 'path' });
  document.querySelector<HTMLElement>('.stage-window')?.focus();
}

/** From the space of its points. */
export function toRoomOf({ path }: CurrentPath): Affine {
  return compose(currentScene().toRoom, path.toSheet);
}

export function holdPoint({ mark, path }: CurrentPath, { run, index }: PointAddress): void {
  usePathChoice.setState({ point: { id: mark.beat.id, param: path.param, run, index } });
}

/** The edit that takes `count` points out at an address and puts others there. */
export function splice(
  { mark, path, view }: CurrentPath,
  address: PointAddress,
  count: number,
  ...points: PathPoint[]
): Edit {
  return (piece) => splicePath(piece, mark.beat.id, view, { ...address, param: path.param }, count, ...points);
}

/** Removes the held point, and holds the one before it. */
export function removePoint(current: CurrentPath): void {
  const address = current.held?.address;
  if (address && edit(splice(current, address, 1)))
    holdPoint(current, { ...address, index: Math.max(0, address.index - 1) });
}

/** Adds a point on the line, halfway from the held one to its neighbour, and holds that. */
export function splitAtPoint(current: CurrentPath): void {
  if (!current.held) return;
  const { address, point } = current.held;
  const run = current.path.runs[address.run];
  const other = run[address.index + 1] ?? run[address.index - 1] ?? point;
  const halfway: Point = [(point[0] + other[0]) / 2, (point[1] + other[1]) / 2];
  const spot = spotOn(current.path, halfway) ?? { address: { ...address, index: address.index + 1 }, point: halfway };
  if (edit(splice(current, spot.address, 0, spot.point))) holdPoint(current, spot.address);
}
