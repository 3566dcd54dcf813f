import {
  type Affine,
  compose,
  type MarkPath,
  markPath,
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

/** The path that the path tool is working on. */
export interface CurrentPath {
  readonly mark: SceneNode;
  readonly path: MarkPath;
  readonly view: View;
  /** The selected point, if there is one. */
  readonly held?: { readonly address: PointAddress; readonly point: PathPoint };
}

const paths = new WeakMap<SceneNode, MarkPath | undefined>();

export function currentPath(): CurrentPath | undefined {
  const { tool, point: address } = useStage.getState();
  const mark = tool === 'path' ? selectedMarks().at(-1) : undefined;
  if (!mark || mark.beat.locked) return undefined;
  if (!paths.has(mark)) paths.set(mark, markPath(mark));
  const path = paths.get(mark);
  const point = address?.id === mark.beat.id ? path?.runs[address.run]?.[address.index] : undefined;
  return path && { mark, path, view: currentScene().view, held: address && point && { address, point } };
}

/** From mark space. */
export function toRoomOf({ mark }: CurrentPath): Affine {
  return compose(currentScene().toRoom, mark.toSheet);
}

export function holdPoint({ mark }: CurrentPath, { run, index }: PointAddress): void {
  useStage.setState({ point: { id: mark.beat.id, run, index } });
}

/** The edit that takes `count` points out at an address and puts others there. */
export function splice(
  { mark, view }: CurrentPath,
  address: PointAddress,
  count: number,
  ...points: PathPoint[]
): Edit {
  return (piece) => splicePath(piece, mark.beat.id, view, address, count, ...points);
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
