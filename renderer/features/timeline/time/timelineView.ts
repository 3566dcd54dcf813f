import { clamp, pieceDuration } from '@moyun/core';
import { create } from 'zustand';
import { useDocument } from '../../../base/document/documentStore';
import { host } from '../../../base/host/host';

const MAX_PIXELS_PER_SECOND = 900;
/** Room past the end of the piece, to take hold of the last shot's edge. */
export const END_MARGIN_PIXELS = 36;
/** The share of the view that is left free on each side of a span that is zoomed to. */
const SPAN_MARGIN = 0.12;

interface TimelineView {
  /** Of the part of the lanes in sight. */
  readonly width: number;
  readonly height: number;
  readonly scrollLeft: number;
  readonly scrollTop: number;
  /** Zero fits the whole piece. */
  readonly wantedPixelsPerSecond: number;
  /** The time that a drag has snapped to. */
  readonly guide?: number;
  /** The curve editor has the whole panel. */
  readonly showsCurves: boolean;
  /** When it has not, one shot's beats are listed in stacking order, in place of the compact lanes. */
  readonly listsLayers: boolean;
}

export const useTimelineView = create<TimelineView>(() => ({
  width: 0,
  height: 0,
  scrollLeft: 0,
  scrollTop: 0,
  wantedPixelsPerSecond: 0,
  showsCurves: false,
  listsLayers: false,
}));

/** It fits the piece as it was before a drag, so that nothing slides from under the pointer. */
function fittingScale(): number {
  const { base, piece } = useDocument.getState();
  return Math.max(1, useTimelineView.getState().width - END_MARGIN_PIXELS) / pieceDuration(base ?? piece);
}

export function pixelsPerSecond(): number {
  return Math.max(fittingScale(), useTimelineView.getState().wantedPixelsPerSecond);
}

export function canZoom(direction: 'in' | 'out'): boolean {
  return direction === 'in' ? pixelsPerSecond() < MAX_PIXELS_PER_SECOND : pixelsPerSecond() > fittingScale();
}

/** Zooms about a time, which keeps its place if it is in sight. */
export function zoomTimeline(factor: number, aboutTime: number): void {
  const { scrollLeft, width } = useTimelineView.getState();
  const wanted = Math.min(pixelsPerSecond() * factor, MAX_PIXELS_PER_SECOND);
  if (wanted <= fittingScale()) return zoomToFit();
  const place = clamp(aboutTime * pixelsPerSecond() - scrollLeft, 0, width);
  useTimelineView.setState({ wantedPixelsPerSecond: wanted, scrollLeft: Math.max(0, aboutTime * wanted - place) });
}

export function zoomToFit(): void {
  useTimelineView.setState({ wantedPixelsPerSecond: 0, scrollLeft: 0 });
}

export function zoomToSpan({ from, to }: { from: number; to: number }): void {
  const { width } = useTimelineView.getState();
  const wanted = Math.min((width * (1 - 2 * SPAN_MARGIN)) / (to - from), MAX_PIXELS_PER_SECOND);
  if (wanted <= fittingScale()) return zoomToFit();
  const scrollLeft = Math.max(0, ((from + to) / 2) * wanted - width / 2);
  useTimelineView.setState({ wantedPixelsPerSecond: wanted, scrollLeft });
}

export function isVisible({ from, to }: { from: number; to: number }): boolean {
  const { scrollLeft, width } = useTimelineView.getState();
  return to * pixelsPerSecond() > scrollLeft && from * pixelsPerSecond() < scrollLeft + width;
}

/** Each of the two views keeps its own zoom. */
let lanesZoom: Pick<TimelineView, 'scrollLeft' | 'wantedPixelsPerSecond'> | undefined;

export function showCurves(showsCurves: boolean): void {
  const { scrollLeft, wantedPixelsPerSecond, showsCurves: before } = useTimelineView.getState();
  if (showsCurves === before) return;
  useTimelineView.setState({ showsCurves, ...lanesZoom });
  lanesZoom = showsCurves ? { scrollLeft, wantedPixelsPerSecond } : undefined;
}

export function showsLayers({ listsLayers, showsCurves } = useTimelineView.getState()): boolean {
  return listsLayers && !showsCurves;
}

/** Shows the layers, or else the compact lanes. The choice lasts between launches. */
export function showLayers(listsLayers: boolean): void {
  showCurves(false);
  if (listsLayers === useTimelineView.getState().listsLayers) return;
  useTimelineView.setState({ listsLayers });
  void host.remember({ listsLayers });
}

useDocument.subscribe(({ file, piece }, before) => {
  if (file.handle === before.file.handle || piece === before.piece) return;
  showCurves(false);
  zoomToFit();
});
