import type { Piece } from '@moyun/core';
import { type ReactNode, useEffect, useState } from 'react';
import { Refusal } from '../controls/Refusal';
import { type Edit, useDocument } from '../document/documentStore';

type Why = (piece: Piece) => string | undefined;

/** Makes a field's edit say `why` it was refused, in a note that goes after the field and lasts until the next edit or press. */
export function useRefusal(): [explained: (change: Edit, why?: Why) => Edit, note: ReactNode] {
  const [refused, setRefused] = useState<{ piece: Piece; reason: string }>();
  const reason = useDocument(({ piece }) => (piece === refused?.piece ? refused.reason : undefined));
  useEffect(() => {
    if (!reason) return undefined;
    const dismiss = (): void => setRefused(undefined);
    window.addEventListener('pointerdown', dismiss, { capture: true });
    return () => window.removeEventListener('pointerdown', dismiss, { capture: true });
  }, [reason]);
  const explained = (change: Edit, why?: Why): Edit =>
    why
      ? (piece) => {
          const [changed, cause] = [change(piece), why(piece)];
          setRefused(cause === undefined ? undefined : { piece: changed, reason: cause });
          return changed;
        }
      : change;
  return [explained, <Refusal key="refusal" reason={reason} />];
}
