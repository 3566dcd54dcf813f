import type { ReactNode } from 'react';

/** A dot of a pigment. With no colour, the style sheet draws it by its name. */
export function Swatch({ name, colour }: { name?: string; colour?: string }): ReactNode {
  return <span className="swatch" data-name={colour ? undefined : name} style={{ background: colour }} />;
}
