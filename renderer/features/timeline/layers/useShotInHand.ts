import { type Piece, type PlacedShot, placeShots } from '@moyun/core';
import { useEffect, useEffectEvent, useSyncExternalStore } from 'react';
import { onFrame } from '../../../base/playback/frameLoop';
import { currentShot } from '../../../base/selection/itemKinds';
import { useSelection } from '../../../base/selection/selection';
import { isVisible, pixelsPerSecond, useTimelineView, zoomToSpan } from '../time/timelineView';

/** The list opens zoomed to a shot that would take less than this share of the view. */
const LEAST_SHARE = 1 / 4;

/** The selection's shot, or else the one under the playhead, which it follows in playback. It is brought into view. */
export function useShotInHand(piece: Piece): PlacedShot {
  useSelection(({ selected }) => selected.id);
  const placed = placeShots(piece)[useSyncExternalStore(onFrame, () => currentShot(piece).index)];
  const bringIntoView = useEffectEvent((isOpening: boolean) => {
    const span = { from: placed.start, to: placed.start + placed.shot.duration };
    const isSmall = placed.shot.duration * pixelsPerSecond() < useTimelineView.getState().width * LEAST_SHARE;
    if (isOpening ? isSmall : !isVisible(span) && !('dragging' in document.body.dataset)) zoomToSpan(span);
  });
  useEffect(() => bringIntoView(true), []);
  useEffect(() => bringIntoView(false), [placed.shot.id]);
  return placed;
}
