import {
  linesThrough,
  type MarkPath,
  moveRowStep,
  moveTrailDot,
  type Point,
  rowOf,
  type SceneNode,
  trailOf,
  transformPoint,
  vectorTo,
} from '@moyun/core';
import type { ReactNode } from 'react';
import type { StageScene } from '../stageScene';
import { coursesOf } from './currentPath';
import { Handle } from './Handle';
import { dragOnSheet } from './markDrags';

/** A key this near the playhead is the one that it is on. */
const AT_KEY_SECONDS = 0.004;

interface Props {
  readonly scene: StageScene;
  readonly mark: SceneNode;
}

/** A line that shows on paper and on ink. */
export function GuideLine({ kind, d }: { kind: string; d: string }): ReactNode {
  return (
    <g data-guide={kind}>
      <path className="halo" d={d} />
      <path className="guide-line" d={d} />
    </g>
  );
}

/** As SVG path data, in the room. A route has an arrow, for the way that it is travelled. */
export function pathData({ toRoom }: StageScene, path: MarkPath): string {
  const lines = linesThrough(path).map((line) =>
    line.map(([x, y]) => transformPoint(toRoom, transformPoint(path.toSheet, [x, y]))),
  );
  const arrows = path.param === 'route' ? lines.flatMap((line, run) => arrowOn(line, path.runs[run].length)) : [];
  return [...lines, ...arrows].map((line) => `M${line.join('L')}`).join('');
}

/** Halfway between the first two of the points that a line goes through, where no handle hides it. */
function arrowOn(line: readonly Point[], points: number): Point[][] {
  if (line.length < 2) return [];
  const at = Math.ceil((line.length - 1) / (points - 1) / 2);
  const [tip, [x, y]] = [line[at], vectorTo(line[at], line[at - 1])];
  const [left, right] = [-0.6, 0.6].map((turn): Point => {
    const angle = Math.atan2(y, x) + turn;
    return [tip[0] + 7 * Math.cos(angle), tip[1] + 7 * Math.sin(angle)];
  });
  return [[left, tip, right]];
}

/** The lines that a beat travels along, or lays its copies along. */
export function MotionLines({ scene, mark }: Props): ReactNode {
  const dataOf = (line: readonly Point[]): string => `M${line.map((at) => transformPoint(scene.toRoom, at)).join('L')}`;
  const [trail, row] = [trailOf(mark), rowOf(mark)];
  return (
    <>
      {coursesOf(mark).map((path) => (
        <GuideLine key={path.param} kind={path.param} d={pathData(scene, path)} />
      ))}
      {row && <GuideLine kind="row" d={dataOf(row.slice(0, 2))} />}
      {trail && <GuideLine kind="trail" d={dataOf(trail.line)} />}
    </>
  );
}

/** A dot for each key of a beat's place, and one for the step of its row. */
export function MotionHandles({ scene: { toRoom, view }, mark }: Props): ReactNode {
  const { id } = mark.beat;
  const row = rowOf(mark);
  return (
    <>
      {row && (
        <Handle
          kind="step"
          at={transformPoint(toRoom, row[1])}
          onPointerDown={(event) => dragOnSheet(event, (piece, offset) => moveRowStep(piece, id, view, offset))}
        />
      )}
      {trailOf(mark)?.dots.map(({ age, point }) => (
        <Handle
          key={age}
          kind="key"
          at={transformPoint(toRoom, point)}
          data-held={Math.abs(age - mark.age) < AT_KEY_SECONDS}
          onPointerDown={(event) => dragOnSheet(event, (piece, offset) => moveTrailDot(piece, id, view, age, offset))}
        />
      ))}
    </>
  );
}
