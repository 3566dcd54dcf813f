import { type PathPoint, type Point, scaleOf, transformPoint } from '@moyun/core';
import type { PointerEvent, ReactNode } from 'react';
import { select } from '../../../base/selection/selection';
import { useDeletablePart } from '../../../base/selection/useDeletablePart';
import { currentScene } from '../stageScene';
import { coursesOf, currentPath, type CurrentPath, editPathOf, removePoint, toRoomOf } from './currentPath';
import { Handle } from './Handle';
import { GuideLine, pathData } from './MotionGuides';
import { Overlay } from './Overlay';
import { usePathChoice } from './pathStore';
import { itemOf, pickUnder } from './picking';
import { dragPoint, dragPressure, extendPath, insertPoint } from './pointDrags';
import { usePausedScene } from './usePausedScene';

/** Keeps the pressure handles clear of their point, however light it is. */
const CLEARANCE_PIXELS = 10;

const inRoomOf = (current: CurrentPath, [x, y]: PathPoint): Point => transformPoint(toRoomOf(current), [x, y]);

/** A handle on each side of the held point, as far out as the brush spreads there. */
function PressureHandles({ current }: { current: CurrentPath }): ReactNode {
  const { path, held } = current;
  if (!held || !path.hasPressure) return null;
  const { run, index } = held.address;
  const [before, [x, y], after] = [-1, 0, 1].map((step) =>
    inRoomOf(current, path.runs[run][index + step] ?? held.point),
  );
  const angle = Math.atan2(after[1] - before[1], after[0] - before[0]);
  const radius = path.radius * scaleOf(toRoomOf(current));
  const reach = CLEARANCE_PIXELS + radius * (held.point[2] ?? 1);
  return [1, -1].map((side) => {
    const outward: Point = [-side * Math.sin(angle), side * Math.cos(angle)];
    const [cx, cy] = [x + reach * outward[0], y + reach * outward[1]];
    const press = (event: PointerEvent): void => dragPressure(event, current, outward, radius);
    return (
      <g key={side}>
        <path className="path-line" d={`M${x} ${y}L${cx} ${cy}`} />
        <Handle kind="pressure" at={[cx, cy]} onPointerDown={press} />
      </g>
    );
  });
}

function Path({ current }: { current: CurrentPath }): ReactNode {
  const { path, held } = current;
  const d = pathData(currentScene(), path);
  return (
    <>
      {path.param !== current.mark.gesture.path?.param && <path className="halo" d={d} />}
      <path className="path-line" d={d} />
      <path className="path-reach" d={d} onPointerDown={(event) => insertPoint(event, current)} />
      <PressureHandles current={current} />
      {path.runs.map((points, run) =>
        points.map((point, index) => (
          <Handle
            key={`${run} ${index}`}
            kind="point"
            at={inRoomOf(current, point)}
            data-held={point === held?.point}
            onPointerDown={(event) => dragPoint(event, current, { run, index }, point)}
          />
        )),
      )}
    </>
  );
}

/** A beat's other paths. A click turns to one. */
function OtherPaths({ current: { mark, path } }: { current: CurrentPath }): ReactNode {
  const others = coursesOf(mark).filter((other) => other !== path);
  return others.map((other) => {
    const d = pathData(currentScene(), other);
    const choose = (event: PointerEvent): void => {
      event.stopPropagation();
      editPathOf(mark, other.param);
    };
    return (
      <g key={other.param}>
        <GuideLine kind={other.param} d={d} />
        <path className="path-reach" style={{ cursor: 'pointer' }} d={d} onPointerDown={choose} />
      </g>
    );
  });
}

/** Shows the selected beat's path or route, whose points can be moved, added and pressed. */
export function PathTool(): ReactNode {
  const current = usePausedScene() && currentPath();
  useDeletablePart({
    home: '.stage',
    isMeant: () => Boolean(current?.held),
    remove: () => removePoint(current!),
    letGo: () => current?.held && usePathChoice.setState({ point: undefined }),
  });
  const press = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    if (current && event.shiftKey) return extendPath(event, current);
    const inward = pickUnder(event)?.inward ?? [];
    usePathChoice.setState({ point: undefined });
    // A group whose path is in hand stays so. Otherwise the click goes through groups, to the mark.
    const keepsGroup = current && inward.includes(current.mark);
    if (inward.length && !keepsGroup) select(itemOf(inward.at(-1)!));
  };
  return (
    <Overlay onPointerDown={press}>
      {current && <OtherPaths current={current} />}
      {current && <Path current={current} />}
    </Overlay>
  );
}
