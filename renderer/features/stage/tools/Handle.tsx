import type { Point } from '@moyun/core';
import type { ComponentProps, ReactNode } from 'react';

const REACH_PIXELS = 7;
const RADIUS_PIXELS = 3.5;
const SIDE_PIXELS = 2.5;

interface Props extends ComponentProps<'circle'> {
  readonly kind: 'scale' | 'stretch' | 'turn' | 'point' | 'pressure' | 'key' | 'step';
  readonly at: Point;
}

/** Something to take hold of, which reaches further than it shows. A key is a diamond, as it is in the timeline. */
export function Handle({ kind, at: [x, y], ...rest }: Props): ReactNode {
  const half = kind === 'scale' ? RADIUS_PIXELS : kind === 'key' ? SIDE_PIXELS + 0.5 : SIDE_PIXELS;
  const square = { x: x - half, y: y - half, width: 2 * half, height: 2 * half };
  return (
    <>
      <circle className="handle" data-handle={kind} cx={x} cy={y} r={REACH_PIXELS} {...rest} />
      {['scale', 'stretch', 'key'].includes(kind) ? (
        <rect className="handle-face" {...square} transform={kind === 'key' ? `rotate(45 ${x} ${y})` : undefined} />
      ) : (
        <circle className="handle-face" cx={x} cy={y} r={RADIUS_PIXELS} />
      )}
    </>
  );
}
