import type { ComponentProps, ReactNode } from 'react';

/** Draws in the room's pixels, and takes the pointer in the margin round the room too. */
export function Overlay({ children, ...rest }: ComponentProps<'svg'>): ReactNode {
  return (
    <svg className="mark-overlay" aria-hidden {...rest}>
      <path className="overlay-ground" d="M-100 -100h20000v20000h-20000z" />
      {children}
    </svg>
  );
}
