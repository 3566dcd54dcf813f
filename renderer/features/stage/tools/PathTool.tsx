import { linesThrough, type PathPoint, type Point, scaleOf, transformPoint } from '@moyun/core';
import type { PointerEvent, ReactNode } from 'react';
import { select } from '../../../base/selection/selection';
import { usePartInHand } from '../../../base/selection/usePartInHand';
import { useStage } from '../stageStore';
import { Handle } from './Handle';
import { Overlay } from './Overlay';
import { pathInHand, type PathInHand, removePoint, toRoomOf } from './pathInHand';
import { markUnder } from './picking';
import { dragPoint, dragPressure, extendPath, insertPoint } from './pointDrags';
import { useRestingSight } from './useRestingSight';

/** Keeps the pressure handles clear of their point, however light it is. */
const CLEARANCE_PIXELS = 10;

const inRoomOf = (hand: PathInHand, [x, y]: PathPoint): Point => transformPoint(toRoomOf(hand), [x, y]);

/** A handle on each side of the held point, as far out as the brush spreads there. */
function PressureHandles({ hand }: { hand: PathInHand }): ReactNode {
  const { path, held } = hand;
  if (!held || !path.hasPressure) return null;
  const { run, index } = held.address;
  const [before, [x, y], after] = [-1, 0, 1].map((step) => inRoomOf(hand, path.runs[run][index + step] ?? held.point));
  const angle = Math.atan2(after[1] - before[1], after[0] - before[0]);
  const radius = path.radius * scaleOf(toRoomOf(hand));
  const reach = CLEARANCE_PIXELS + radius * (held.point[2] ?? 1);
  return [1, -1].map((side) => {
    const outward: Point = [-side * Math.sin(angle), side * Math.cos(angle)];
    const [cx, cy] = [x + reach * outward[0], y + reach * outward[1]];
    const press = (event: PointerEvent): void => dragPressure(event, hand, outward, radius);
    return (
      <g key={side}>
        <path className="path-line" d={`M${x} ${y}L${cx} ${cy}`} />
        <Handle kind="pressure" at={[cx, cy]} onPointerDown={press} />
      </g>
    );
  });
}

function Path({ hand }: { hand: PathInHand }): ReactNode {
  const { path, held } = hand;
  const d = linesThrough(path)
    .map((line) => `M${line.map((point) => inRoomOf(hand, point)).join('L')}`)
    .join('');
  return (
    <>
      <path className="path-line" d={d} />
      <path className="path-reach" d={d} onPointerDown={(event) => insertPoint(event, hand)} />
      <PressureHandles hand={hand} />
      {path.runs.map((points, run) =>
        points.map((point, index) => (
          <Handle
            key={`${run} ${index}`}
            kind="point"
            at={inRoomOf(hand, point)}
            data-held={point === held?.point}
            onPointerDown={(event) => dragPoint(event, hand, { run, index }, point)}
          />
        )),
      )}
    </>
  );
}

/** Shows the selected mark's path, whose points can be moved, added and pressed. */
export function PathTool(): ReactNode {
  const hand = useRestingSight() && pathInHand();
  usePartInHand({
    home: '.stage',
    isMeant: () => Boolean(hand?.held),
    remove: () => removePoint(hand!),
    letGo: () => hand?.held && useStage.setState({ point: undefined }),
  });
  const press = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    if (hand && event.shiftKey) return extendPath(event, hand);
    const hit = markUnder(event);
    useStage.setState({ point: undefined });
    if (hit) select({ kind: 'beat', id: hit.beat.id });
  };
  return <Overlay onPointerDown={press}>{hand && <Path hand={hand} />}</Overlay>;
}
