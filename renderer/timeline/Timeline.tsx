import { clamp, pieceDuration } from '@moyun/core';
import { type PointerEvent, type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';
import { CommandButton } from '../commands/CommandButton';
import { drag } from '../controls/drag';
import { useSize } from '../controls/useSize';
import { useDocument } from '../document/documentStore';
import { t } from '../i18n/translate';
import { transport, useTransport } from '../playback/transport';
import type { LaneProps } from './lane';
import { LANES } from './lanes';
import { Playhead } from './Playhead';
import { ticksFor } from './ticks';
import './timeline.css';
import { END_MARGIN_PIXELS, pixelsPerSecond, useTimelineView, zoomTimeline } from './timelineView';

const HEAD_PIXELS = 132;
const ZOOM_PER_WHEEL_PIXEL = 0.004;

function Ruler({ piece, scale, from, to }: LaneProps): ReactNode {
  return ticksFor(from, Math.min(to, pieceDuration(piece)), scale).map(({ time, label }) => (
    <span key={time} className="tick" style={{ left: time * scale }}>
      {label}
    </span>
  ));
}

export function Timeline(): ReactNode {
  const { piece } = useDocument();
  const { scrollLeft, width } = useTimelineView();
  const scroller = useRef<HTMLElement>(null);
  const room = useSize(scroller).width;
  const scale = pixelsPerSecond();
  const view: LaneProps = { piece, scale, from: scrollLeft / scale, to: (scrollLeft + width) / scale };

  useLayoutEffect(() => useTimelineView.setState({ width: Math.max(0, room - HEAD_PIXELS) }), [room]);
  useLayoutEffect(() => {
    if (Math.abs(scroller.current!.scrollLeft - scrollLeft) >= 1) scroller.current!.scrollLeft = scrollLeft;
  }, [scrollLeft, scale]);

  const timeAt = (clientX: number): number => {
    const { scrollLeft: scrolled, width: inSight } = useTimelineView.getState();
    const x = clientX - scroller.current!.getBoundingClientRect().left - HEAD_PIXELS;
    return (scrolled + clamp(x, 0, inSight)) / pixelsPerSecond();
  };

  // React's wheel listeners are passive, and this one must stop the page from zooming.
  useEffect(() => {
    const element = scroller.current!;
    const zoom = (event: WheelEvent): void => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      zoomTimeline(Math.exp(-event.deltaY * ZOOM_PER_WHEEL_PIXEL), timeAt(event.clientX));
    };
    element.addEventListener('wheel', zoom, { passive: false });
    return () => element.removeEventListener('wheel', zoom);
  }, []);

  const scrub = (press: PointerEvent): void => {
    if (press.button !== 0) return;
    const [timeBefore, { playing }] = [transport.time, useTransport.getState()];
    transport.pause();
    transport.seek(timeAt(press.clientX));
    drag(press, ({ event }) => transport.seek(timeAt(event.clientX)), {
      cursor: 'ew-resize',
      onEnd(outcome) {
        if (outcome === 'cancel') transport.seek(timeBefore);
        if (playing) transport.play();
      },
    });
  };

  const lanesWidth = Math.max(width, Math.floor(pieceDuration(piece) * scale) + END_MARGIN_PIXELS);
  return (
    <section
      className="timeline"
      aria-label={t('Timeline')}
      ref={scroller}
      onScroll={({ currentTarget }) => useTimelineView.setState({ scrollLeft: currentTarget.scrollLeft })}
    >
      <div className="lanes" style={{ width: HEAD_PIXELS + lanesWidth, ['--head' as string]: `${HEAD_PIXELS}px` }}>
        <div className="lane" data-lane="ruler">
          <div className="lane-head">
            <CommandButton id="zoomOut" />
            <CommandButton id="zoomIn" />
            <CommandButton id="zoomToFit" />
          </div>
          <div className="lane-body" onPointerDown={scrub}>
            <Ruler {...view} />
            <Playhead scale={scale} />
          </div>
        </div>
        {LANES.filter(({ isShown }) => isShown?.(piece) ?? true).map(({ id, label, Body, commands }) => (
          <div key={id} className="lane" data-lane={id} role="group" aria-label={t(label)}>
            <div className="lane-head">
              <span>{t(label)}</span>
              {commands?.map((command) => (
                <CommandButton key={command} id={command} />
              ))}
            </div>
            <div className="lane-body" onPointerDown={scrub}>
              <Body {...view} />
            </div>
          </div>
        ))}
        <Playhead scale={scale} />
      </div>
    </section>
  );
}
