import { type ReactNode, useRef } from 'react';
import { useFrame } from '../../base/playback/frameLoop';
import { transport, useTransport } from '../../base/playback/transport';
import { useTimelineView } from './time/timelineView';

/** When the playhead leaves the view, the view turns a page and puts it this far in. */
const PAGE_LEAD = 0.1;

export function Playhead({ scale }: { scale: number }): ReactNode {
  const line = useRef<HTMLDivElement>(null);
  const shownTime = useRef(transport.time);
  const guide = useTimelineView((view) => view.guide);
  useFrame(() => {
    const x = transport.time * scale;
    line.current!.style.transform = `translateX(${x}px)`;
    const { scrollLeft, width } = useTimelineView.getState();
    // A drag scrolls for itself.
    const isDragging = 'dragging' in document.body.dataset;
    if (transport.time !== shownTime.current && !isDragging && (x < scrollLeft || x > scrollLeft + width)) {
      const lead = useTransport.getState().speed < 0 ? 1 - PAGE_LEAD : PAGE_LEAD;
      useTimelineView.setState({ scrollLeft: Math.max(0, x - width * lead) });
    }
    shownTime.current = transport.time;
  });
  return (
    <>
      {guide !== undefined && <div className="snap-guide" style={{ transform: `translateX(${guide * scale}px)` }} />}
      <div className="playhead" ref={line} />
    </>
  );
}
