import type { Point } from '@moyun/core';
import type { ComponentProps, ReactNode } from 'react';

const REACH_PIXELS = 7;
const RADIUS_PIXELS = 3.5;

interface Props extends ComponentProps<'circle'> {
  readonly kind: 'scale' | 'turn' | 'point' | 'pressure';
  readonly at: Point;
}

/** Something to take hold of, which reaches further than it shows. */
export function Handle({ kind, at: [x, y], ...rest }: Props): ReactNode {
  const face = { x: x - RADIUS_PIXELS, y: y - RADIUS_PIXELS, width: 2 * RADIUS_PIXELS, height: 2 * RADIUS_PIXELS };
  return (
    <>
      <circle className="handle" data-handle={kind} cx={x} cy={y} r={REACH_PIXELS} {...rest} />
      {kind === 'scale' ? (
        <rect className="handle-face" {...face} />
      ) : (
        <circle className="handle-face" cx={x} cy={y} r={RADIUS_PIXELS} />
      )}
    </>
  );
}
