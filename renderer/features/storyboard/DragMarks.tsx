import type { ReactNode } from 'react';
import { useHeldCard } from './dragCard';

/** The name of the card that is being dragged, and the line where it would land. */
export function DragMarks(): ReactNode {
  const { held } = useHeldCard();
  if (!held) return null;
  return (
    <>
      <div className="board-landing" style={held.landing.mark} />
      <div className="board-held" style={{ left: held.pointer.clientX, top: held.pointer.clientY }}>
        {held.label}
      </div>
    </>
  );
}
