import { flagItems, pieceItems } from '@moyun/core';
import type { ReactNode } from 'react';
import { useDocument } from '../../base/document/documentStore';
import { ToggleRow } from '../../base/rows/commonRows';

export function LockRow({ id }: { id: string }): ReactNode {
  const isLocked = useDocument(({ piece }) => Boolean(pieceItems(piece).get(id)?.locked));
  return (
    <ToggleRow
      label="Lock"
      help="Keeps it from being dragged, trimmed or deleted."
      value={isLocked}
      change={(isOn) => (piece) => flagItems(piece, [id], 'locked', isOn)}
    />
  );
}
