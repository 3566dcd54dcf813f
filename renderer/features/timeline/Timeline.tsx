import { type Piece, pieceDuration } from '@moyun/core';
import { type CSSProperties, type ReactNode, useEffect, useLayoutEffect } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { useSize } from '../../base/controls/useSize';
import { useDocument } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { useDropPlace } from '../../base/placing/dropPlace';
import { useSelection } from '../../base/selection/selection';
import { CurveBar } from './curves/CurveBar';
import { LaneRow } from './LaneRow';
import { lanesFor } from './lanes';
import { LayerList } from './layers/LayerList';
import { Playhead } from './Playhead';
import { Ruler } from './Ruler';
import { useDraftPiece } from './time/draftEdit';
import { dropTimeAt } from './time/dragTime';
import type { LaneProps } from './time/lane';
import { headPixels, scroller, timeAt } from './time/pointerTime';
import { END_MARGIN_PIXELS, pixelsPerSecond, showsLayers, useTimelineView, zoomTimeline } from './time/timelineView';
import { TimelineTools } from './TimelineTools';

const ZOOM_PER_WHEEL_PIXEL = 0.004;
/** Lanes draw whole pages, one beyond the view on each side, so that most scrolling renders nothing. */
const PAGE_PIXELS = 100;
const GROWTH_PIXELS = 400;

function zoomByWheel(event: WheelEvent): void {
  if (!event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  zoomTimeline(Math.exp(-event.deltaY * ZOOM_PER_WHEEL_PIXEL), timeAt(event.clientX));
}

/** A change of width repaints every lane, so during a drag they only grow, and by long steps. */
function widthOf(settled: Piece, dragged: Piece, scale: number): number {
  const growth = Math.max(0, pieceDuration(dragged) - pieceDuration(settled) - 1e-6) * scale;
  const steps = Math.ceil(growth / GROWTH_PIXELS);
  return Math.floor(pieceDuration(settled) * scale) + END_MARGIN_PIXELS + steps * GROWTH_PIXELS;
}

export function Timeline(): ReactNode {
  const draft = useDraftPiece((state) => state.draft);
  const piece = useDocument(({ piece: shown }) => draft ?? shown);
  const base = useDocument((state) => state.base);
  // The list of layers follows `scrollTop` by itself.
  const { scrollLeft, width, showsCurves } = useTimelineView(useShallow((view) => ({ ...view, scrollTop: 0 })));
  const [isListed, head] = [showsLayers(), headPixels()];
  const kind = useSelection(({ selected }) => selected.kind);
  const room = useSize(scroller);
  const scale = pixelsPerSecond();
  const lanesWidth = Math.max(width, widthOf(base ?? piece, piece, scale));
  const left = Math.max(0, Math.floor(scrollLeft / PAGE_PIXELS) - 1) * PAGE_PIXELS;
  const right = Math.min(lanesWidth, left + width + 3 * PAGE_PIXELS);
  const view: LaneProps = { piece, scale, from: left / scale, to: right / scale, showsCurves };

  useDropPlace(scroller, ({ clientX }) => ({ time: dropTimeAt(clientX) }));
  useLayoutEffect(() => {
    if (room.width) useTimelineView.setState({ width: Math.max(0, room.width - head), height: room.height });
  }, [room, head]);
  useLayoutEffect(() => {
    scroller.current!.scrollTop = 0;
    useTimelineView.setState({ scrollTop: 0 });
  }, [isListed]);
  useLayoutEffect(() => {
    const element = scroller.current!;
    if (Math.abs(element.scrollLeft - scrollLeft) < 1) return;
    element.scrollLeft = scrollLeft;
    // It stops at the end of the piece, where no scroll event may come to say so.
    if (element.scrollLeft < scrollLeft - 1) useTimelineView.setState({ scrollLeft: element.scrollLeft });
  }, [scrollLeft, scale]);
  // React's wheel listeners are passive, and this one must stop the page from zooming.
  useEffect(() => {
    const element = scroller.current!;
    element.addEventListener('wheel', zoomByWheel, { passive: false });
    return () => element.removeEventListener('wheel', zoomByWheel);
  }, []);

  return (
    <section className="timeline" aria-label={t('Timeline')} style={{ '--head': `${head}px` } as CSSProperties}>
      <div
        className="timeline-scroller"
        ref={scroller}
        onScroll={({ currentTarget: { scrollLeft, scrollTop } }) => useTimelineView.setState({ scrollLeft, scrollTop })}
      >
        <div className="lanes" data-curves={showsCurves || undefined} style={{ width: head + lanesWidth }}>
          <Ruler {...view} />
          {lanesFor(piece, showsCurves && kind, isListed).map((lane) => (
            <LaneRow key={lane.id} lane={lane} {...view} />
          ))}
          {isListed && <LayerList {...view} />}
          <Playhead scale={scale} />
        </div>
      </div>
      {showsCurves && <CurveBar />}
      <TimelineTools />
    </section>
  );
}
