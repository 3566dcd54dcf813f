import { type Affine, type Point, transformPoint } from '@moyun/core';
import { type Pose, poseBones, posedTail, type Rig } from '@moyun/core/puppet';
import type { ReactNode } from 'react';

/** A bone is widest this far from its pivot, and at most this many CSS pixels to either side. */
const SHOULDER = { share: 0.16, pixels: 6 };

interface Props {
  readonly rig: Rig;
  readonly pose: Pose;
  readonly toRoom: Affine;
  readonly chosen?: string;
}

function kite([x, y]: Point, tip: Point): Point[] {
  const [dx, dy] = [tip[0] - x, tip[1] - y];
  const girth = Math.min(SHOULDER.share, SHOULDER.pixels / Math.hypot(dx, dy));
  const side = (way: number): Point => [
    x + SHOULDER.share * dx - way * girth * dy,
    y + SHOULDER.share * dy + way * girth * dx,
  ];
  return [[x, y], side(1), tip, side(-1)];
}

/** Bones and the centre lines of tails. */
export function Skeleton({ rig, pose, toRoom, chosen }: Props): ReactNode {
  const motions = poseBones(rig, pose);
  const inRoom = (point: Point): Point => transformPoint(toRoom, point);
  return (
    <g className="skeleton">
      {rig.tails.map((tail) => (
        <polyline
          key={tail.id}
          data-chosen={tail.id === chosen}
          points={posedTail(rig, pose, tail).line.map(inRoom).join(' ')}
        />
      ))}
      {rig.bones.map(({ id, from, to }) => {
        const [pivot, tip] = [from, to].map((end) => inRoom(transformPoint(motions.get(id)!.map, end)));
        return <polygon key={id} data-chosen={id === chosen} points={kite(pivot, tip).join(' ')} />;
      })}
    </g>
  );
}
