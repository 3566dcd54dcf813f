import { type Affine, invert, type Point, transformPoint } from '@moyun/core';
import type { Artwork, Pose, Rig, SoftBrush } from '@moyun/core/puppet';
import { type PointerEvent, type ReactNode, useRef } from 'react';
import { inRoom } from '../../stage/sight';
import { usePuppetChoice } from '../puppetInHand';
import { useBench } from './benchStore';
import { Skeleton } from './Skeleton';
import type { Grip } from './tools/grips';
import { dragGrip, nibOf, PRESSES } from './tools/presses';

const GRIP_RADIUS = { tip: 4.5, pivot: 4.5, point: 4, brush: 7 };
/** Half the length of the bar that marks where a brush is pinned, in CSS pixels. */
const PIN_BAR = 28;

interface Props {
  readonly rig: Rig;
  readonly pose: Pose;
  readonly artwork: Artwork;
  readonly toRoom: Affine;
  readonly grips: readonly Grip[];
  /** The tools that work on the rest pose wait while it is not shown. */
  readonly isPosed: boolean;
}

function Root({ root: { from, to }, toRoom }: Required<Pick<SoftBrush, 'root'>> & Pick<Props, 'toRoom'>): ReactNode {
  const [[x, y], end] = [from, to].map((point) => transformPoint(toRoom, point));
  const [dx, dy] = [end[0] - x, end[1] - y].map((way) => (PIN_BAR * way) / Math.hypot(end[0] - x, end[1] - y));
  return <path className="brush-root" d={`M${x - dy},${y + dx}L${x + dy},${y - dx}M${x},${y}L${end}`} />;
}

/** Takes the pointer, and shows what it can take hold of. */
export function BenchOverlay({ rig, pose, artwork, toRoom, grips, isPosed }: Props): ReactNode {
  const [svg, ring] = [useRef<SVGSVGElement>(null), useRef<SVGGElement>(null)];
  const { tool, nib, held, overlays } = useBench();
  const chosen = usePuppetChoice((choice) => choice.chosen);
  const [scale] = toRoom;
  const root = !isPosed && rig.brushes.find(({ id }) => id === chosen)?.root;
  const { radii, hardness, turn } = nibOf(rig, nib);

  const inDrawing = (pointer: Parameters<typeof inRoom>[1]): Point =>
    transformPoint(invert(toRoom), inRoom(svg.current!, pointer));
  const press = (event: PointerEvent): void =>
    void (!isPosed && !event.button && PRESSES[tool]?.({ event, rig, artwork, scale, inDrawing }));
  const follow = (event: PointerEvent): void =>
    ring.current?.setAttribute('transform', `translate(${inRoom(svg.current!, event)}) rotate(${turn})`);
  return (
    <svg ref={svg} className="bench-overlay" aria-hidden onPointerDown={press} onPointerMove={follow}>
      {(overlays.bones || tool === 'bones' || tool === 'tail') && <Skeleton {...{ rig, pose, toRoom, chosen }} />}
      {root && <Root root={root} toRoom={toRoom} />}
      {grips.map((grip) => {
        const [cx, cy] = transformPoint(toRoom, grip.at);
        return (
          <circle
            key={grip.key}
            className="grip"
            data-kind={grip.kind}
            data-grip={grip.label}
            data-held={grip.key === held && grip.id === chosen}
            {...{ cx, cy, r: GRIP_RADIUS[grip.kind] }}
            onPointerDown={(event) => dragGrip(event, grip, scale)}
          >
            <title>{grip.label}</title>
          </circle>
        );
      })}
      {tool === 'brush' && !isPosed && (
        <g ref={ring} className="nib-ring">
          {[1, hardness].map((share, index) => (
            <ellipse key={index} rx={share * scale * radii[0]} ry={share * scale * radii[1]} />
          ))}
        </g>
      )}
    </svg>
  );
}
