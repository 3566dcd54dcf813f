import type { ReactNode } from 'react';

/** The count of remarks in the title bar, and the panel that it opens. */
export function Critique(): ReactNode {
  return null;
}
