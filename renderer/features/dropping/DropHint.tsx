import type { ReactNode } from 'react';
import { showNumber } from '../../base/controls/units';
import { useHover } from '../../base/placing/hover';

/** Follows what is being dragged in: outlines the zone that would take it, and says when it would start. */
export function DropHint(): ReactNode {
  const { hover } = useHover();
  if (!hover) return null;
  const { label, clientX, clientY, target } = hover;
  const box = target?.zone.getBoundingClientRect();
  const time = target?.place.time;
  return (
    <div className="drop-hint" aria-hidden>
      {box && (
        <div className="drop-zone" style={{ left: box.left, top: box.top, width: box.width, height: box.height }} />
      )}
      <div
        className="drop-label"
        data-taken={Boolean(target)}
        data-flipped={clientX > innerWidth / 2}
        style={{ left: clientX, top: clientY }}
      >
        {label}
        {time !== undefined && <span>{showNumber(time, 'seconds')}</span>}
      </div>
    </div>
  );
}
