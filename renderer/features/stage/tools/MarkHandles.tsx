import {
  type Affine,
  type Axis,
  boundsOf,
  compose,
  cornersOf,
  IDENTITY,
  invert,
  type Point,
  type Rect,
  type SceneNode,
  trailOf,
  transformPoint,
  vectorTo,
} from '@moyun/core';
import type { CSSProperties, PointerEvent, ReactNode } from 'react';
import type { StageScene } from '../stageScene';
import { Handle } from './Handle';
import { dragAbout, dragToStretch } from './markDrags';
import { midway, outlineOf } from './picking';
import { dragPivot } from './pivot';

const STEM_PIXELS = 18;
/** Just outside a corner, a drag turns the mark: its knob may lie out of sight. */
const TURN_PIXELS = 11;
/** Handles stand at least this far apart across a box, so that the mark between them can be taken hold of. */
const LEAST_BOX_PIXELS = 28;
/** A mark that is no longer than this has only its corners and its knob. */
const SMALL_PIXELS = 56;
/** A side or a corner this near the pivot has no lever. */
const LEAST_LEVER_PIXELS = 4;
const RESIZE_CURSORS = ['ew-resize', 'nwse-resize', 'ns-resize', 'nesw-resize'];

function beyond(from: Point, to: Point, pixels: number): Point {
  const share = 1 + pixels / (Math.hypot(...vectorTo(from, to)) || 1);
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

function resizeCursor(from: Point, to: Point): CSSProperties {
  const [x, y] = vectorTo(from, to);
  return { cursor: RESIZE_CURSORS.at(Math.round(Math.atan2(y, x) / (Math.PI / 4)) % 4) };
}

const pixelsToUnit = (toRoom: Affine, axis: number): number => Math.hypot(toRoom[2 * axis], toRoom[2 * axis + 1]);

/** The corners that a box's handles stand on, which are further out than its own if it is small. */
function handleCorners(box: Rect, toRoom: Affine): Point[] {
  const [x, y] = [0, 1].map((axis) =>
    Math.max(0, (LEAST_BOX_PIXELS / pixelsToUnit(toRoom, axis) - box[axis + 2] + box[axis]) / 2),
  );
  return cornersOf([box[0] - x, box[1] - y, box[2] + x, box[3] + y], toRoom);
}

/** Corners to scale by and a knob to turn by. */
function CornerHandles({ corners, pivot }: { corners: readonly Point[]; pivot: Point }): ReactNode {
  const middle = midway(corners[0], corners[2]);
  const top = midway(corners[0], corners[1]);
  const knob = beyond(middle, top, STEM_PIXELS);
  const turn = (event: PointerEvent): void => dragAbout(event, pivot, 'turn');
  const levers = corners.filter((corner) => Math.hypot(...vectorTo(pivot, corner)) > LEAST_LEVER_PIXELS);
  return (
    <>
      {levers.map((corner, index) => {
        const [cx, cy] = beyond(middle, corner, TURN_PIXELS);
        return <circle key={index} className="turn-zone" cx={cx} cy={cy} r={TURN_PIXELS} onPointerDown={turn} />;
      })}
      <path className="outline" d={`M${top}L${knob}`} />
      <Handle kind="turn" at={knob} onPointerDown={turn} />
      {levers.map((corner, index) => (
        <Handle
          key={index}
          kind="scale"
          at={corner}
          style={resizeCursor(middle, corner)}
          onPointerDown={(event) => dragAbout(event, pivot, 'scale')}
        />
      ))}
    </>
  );
}

/** Its ring is wider on a mark that has a trail, since a key's dot may lie in it. */
function PivotHandle({ mark, at }: { mark: SceneNode; at: Point }): ReactNode {
  const radius = trailOf(mark) ? 9 : 4;
  const ticks = [1, -1].map((side) => `M${side * radius} 0h${side * 3}M0 ${side * radius}v${side * 3}`).join('');
  const d = `M${radius} 0A${radius} ${radius} 0 0 0 ${-radius} 0A${radius} ${radius} 0 0 0 ${radius} 0${ticks}`;
  return (
    <g className="pivot" transform={`translate(${at})`}>
      <circle className="handle" data-handle="pivot" r={radius + 2} onPointerDown={(event) => dragPivot(event, mark)} />
      <path className="halo" d={d} />
      <path className="pivot-face" d={d} />
    </g>
  );
}

function HandlesOfOne({ scene, mark }: { scene: StageScene; mark: SceneNode }): ReactNode {
  const { box } = mark;
  const toRoom = compose(scene.toRoom, mark.toSheet);
  const [corners, pivot] = [handleCorners(box, toRoom), transformPoint(scene.toRoom, mark.pivot)];
  const ownPivot = transformPoint(invert(toRoom), pivot);
  const isSmall = [0, 1].every((axis) => (box[axis + 2] - box[axis]) * pixelsToUnit(toRoom, axis) < SMALL_PIXELS);
  const middle = midway(corners[0], corners[2]);
  // In the order of a box's numbers: left, top, right, bottom.
  const sides = box.map((edge, side) => {
    const axis = (side % 2) as Axis;
    const [at, lever] = [midway(corners.at(side - 1)!, corners[side]), edge - ownPivot[axis]];
    if (isSmall || Math.abs(lever) * pixelsToUnit(toRoom, axis) <= LEAST_LEVER_PIXELS) return null;
    const stretch = (event: PointerEvent): void => dragToStretch(event, mark, axis, lever);
    return <Handle key={side} kind="stretch" at={at} style={resizeCursor(middle, at)} onPointerDown={stretch} />;
  });
  const isPivotClear = !isSmall || Math.hypot(...vectorTo(middle, pivot)) > LEAST_BOX_PIXELS / 2;
  return (
    <>
      <CornerHandles corners={corners} pivot={pivot} />
      {sides}
      {isPivotClear && <PivotHandle mark={mark} at={pivot} />}
    </>
  );
}

/** One mark or group is scaled, turned and stretched about its pivot. Several are scaled and turned about their middle. */
export function MarkHandles({ scene, marks }: { scene: StageScene; marks: readonly SceneNode[] }): ReactNode {
  if (marks.length === 1) return <HandlesOfOne scene={scene} mark={marks[0]} />;
  const corners = handleCorners(boundsOf(marks.flatMap((mark) => outlineOf(scene, mark))), IDENTITY);
  return (
    <>
      <polygon className="outline" data-kind="several" points={corners.join(' ')} />
      <CornerHandles corners={corners} pivot={midway(corners[0], corners[2])} />
    </>
  );
}
