import { type Affine, invert, type Point, transformPoint } from '@moyun/core';
import type { Artwork, Pose, Rig, SoftBrush } from '@moyun/core/puppet';
import { ArrowLeftRight, type LucideIcon, RotateCw } from 'lucide-react';
import { Fragment, type PointerEvent, type ReactNode, useRef } from 'react';
import { inRoom } from '../../stage/stageScene';
import { usePuppetChoice } from '../currentPuppet';
import { usePuppetEditor } from './editorStore';
import { Skeleton } from './Skeleton';
import type { RigHandle } from './tools/handles';
import { brushTipOf, dragHandle, PRESSES } from './tools/presses';

const HANDLE_RADIUS = { tip: 4.5, pivot: 4.5, point: 4, brush: 7, turn: 8.5, corner: 3.5, flip: 8.5 };
const HANDLE_ICONS: Partial<Record<RigHandle['kind'], LucideIcon>> = { turn: RotateCw, flip: ArrowLeftRight };
/** Half the length of the bar that marks where a brush is pinned, in CSS pixels. */
const PIN_BAR = 28;

interface Props {
  readonly rig: Rig;
  readonly pose: Pose;
  readonly artwork: Artwork;
  readonly toRoom: Affine;
  readonly handles: readonly RigHandle[];
  /** The corners of the chosen part's box. */
  readonly box?: readonly Point[];
  /** The tools that work on the rest pose wait while it is not shown. */
  readonly isPosed: boolean;
}

function Root({ root: { from, to }, toRoom }: Required<Pick<SoftBrush, 'root'>> & Pick<Props, 'toRoom'>): ReactNode {
  const [[x, y], end] = [from, to].map((point) => transformPoint(toRoom, point));
  const [dx, dy] = [end[0] - x, end[1] - y].map((way) => (PIN_BAR * way) / Math.hypot(end[0] - x, end[1] - y));
  return <path className="brush-root" d={`M${x - dy},${y + dx}L${x + dy},${y - dx}M${x},${y}L${end}`} />;
}

/** Takes the pointer, and shows what it can take hold of. */
export function PuppetOverlay({ rig, pose, artwork, toRoom, handles, box, isPosed }: Props): ReactNode {
  const [svg, ring] = [useRef<SVGSVGElement>(null), useRef<SVGGElement>(null)];
  const { tool, brushTip, held, overlays } = usePuppetEditor();
  const chosen = usePuppetChoice((choice) => choice.chosen);
  const [scale] = toRoom;
  const root = !isPosed && rig.brushes.find(({ id }) => id === chosen)?.root;
  const { radii, hardness, turn } = brushTipOf(rig, brushTip);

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
      {box && <polygon className="part-box" points={box.map((at) => transformPoint(toRoom, at)).join(' ')} />}
      {handles.map((handle) => {
        const [cx, cy] = transformPoint(toRoom, handle.at);
        const Icon = HANDLE_ICONS[handle.kind];
        return (
          <Fragment key={handle.key}>
            <circle
              className="grip"
              data-kind={handle.kind}
              data-grip={handle.label}
              data-held={handle.key === held && handle.id === chosen}
              {...{ cx, cy, r: HANDLE_RADIUS[handle.kind] }}
              onPointerDown={(event) => dragHandle(event, handle, scale)}
            >
              <title>{handle.label}</title>
            </circle>
            {Icon && <Icon className="grip-icon" x={cx - 5.5} y={cy - 5.5} size={11} />}
          </Fragment>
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
