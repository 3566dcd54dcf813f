import type { ReactNode } from 'react';

/** Fills the window below the title bar. */
export function Storyboard(): ReactNode {
  return <main className="storyboard" />;
}
