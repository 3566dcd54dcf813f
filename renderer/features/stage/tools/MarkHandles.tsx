import { boundsOf, compose, cornersOf, IDENTITY, type Point, type SceneNode, transformPoint } from '@moyun/core';
import type { PointerEvent, ReactNode } from 'react';
import type { StageScene } from '../stageScene';
import { Handle } from './Handle';
import { dragAbout } from './markDrags';
import { midway, outlineOf } from './picking';

const STEM_PIXELS = 18;
/** Just outside a corner, a drag turns the mark: its knob may lie out of sight. */
const TURN_PIXELS = 11;
const RESIZE_CURSORS = ['ew-resize', 'nwse-resize', 'ns-resize', 'nesw-resize'];

function beyond(from: Point, to: Point, pixels: number): Point {
  const share = 1 + pixels / (Math.hypot(to[0] - from[0], to[1] - from[1]) || 1);
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/** Corners to scale by and a knob to turn by: one mark about its own centre, or several about their middle. */
export function MarkHandles({ scene, marks }: { scene: StageScene; marks: readonly SceneNode[] }): ReactNode {
  const outlines = marks.map((mark) => outlineOf(scene, mark));
  const isAlone = marks.length === 1;
  const corners = isAlone ? outlines[0] : cornersOf(boundsOf(outlines.flat()), IDENTITY);
  const middle = midway(corners[0], corners[2]);
  const pivot = isAlone ? transformPoint(compose(scene.toRoom, marks[0].toSheet), [0, 0]) : middle;
  const top = midway(corners[0], corners[1]);
  const knob = beyond(middle, top, STEM_PIXELS);
  const turn = (event: PointerEvent): void => dragAbout(event, pivot, 'turn');
  return (
    <g>
      {!isAlone && <polygon className="outline" data-kind="group" points={corners.join(' ')} />}
      {corners.map((corner, index) => {
        const [cx, cy] = beyond(middle, corner, TURN_PIXELS);
        return <circle key={index} className="turn-zone" cx={cx} cy={cy} r={TURN_PIXELS} onPointerDown={turn} />;
      })}
      <path className="outline" d={`M${top}L${knob}`} />
      <Handle kind="turn" at={knob} onPointerDown={turn} />
      {corners.map(([x, y], index) => (
        <Handle
          key={index}
          kind="scale"
          at={[x, y]}
          style={{
            cursor: RESIZE_CURSORS.at(Math.round(Math.atan2(y - middle[1], x - middle[0]) / (Math.PI / 4)) % 4),
          }}
          onPointerDown={(event) => dragAbout(event, pivot, 'scale')}
        />
      ))}
    </g>
  );
}
