import type { Piece } from '@moyun/core';
import type { PointerEvent } from 'react';
import { drag, type DragMove, type DragOutcome } from '../../../base/controls/drag';
import { currentPiece } from '../../../base/document/documentStore';
import { transport, useTransport } from '../../../base/playback/transport';
import { useEditModes } from '../../../base/selection/editModes';
import { beginDraftEdit, type DraftEdit } from './draftEdit';
import { scrollAtEdges, timeAt } from './pointerTime';
import { fixedLandmarks, landmarks, snap, type Snapped, type Strike } from './snap';
import { pixelsPerSecond, useTimelineView } from './timelineView';

const SNAP_PIXELS = 7;
/** A drag that has strayed less than this sideways leaves the time alone. */
const STILL_PIXELS = 2;
/** Off any frame, so that what a trial moves does not land on another landmark. */
const TRIAL_SECONDS = 0.0137;

const restingPlayhead = (): number[] => (useTransport.getState().playing ? [] : [transport.time]);

/** Alt turns the snapping switch the other way. */
function snapped(
  time: number,
  edges: readonly number[],
  targets: readonly number[],
  altKey = false,
  strikes?: readonly Strike[],
): Snapped {
  const reach = useEditModes.getState().snaps !== altKey ? SNAP_PIXELS / pixelsPerSecond() : 0;
  return snap(time, edges, targets, reach, currentPiece().fps, strikes);
}

/** Where something that is let go at a point of the screen starts. */
export function dropTimeAt(clientX: number): number {
  return snapped(timeAt(clientX), [0], [...landmarks(currentPiece()), ...restingPlayhead()]).time;
}

interface DragAnchor {
  /** Where the dragged point starts, in the piece's seconds. */
  readonly time: number;
  /** Seconds from that point to others that travel with it, and may snap too. */
  readonly edges?: readonly number[];
  /** For the start of a beat that strikes: where the dragged point must be for it to strike on a hit. */
  strikesFrom?(hit: number): number;
  readonly cursor: string;
  onEnd?(outcome: DragOutcome): void;
}

function strikesAmong(targets: readonly number[], strikesFrom: DragAnchor['strikesFrom']): Strike[] {
  if (!strikesFrom) return [];
  const fixed = new Set(targets);
  return currentPiece().markers.flatMap(({ time: hit }) =>
    fixed.has(hit) ? { time: strikesFrom(hit), target: hit, hit } : [],
  );
}

/** Follows a drag along the timeline, giving the time that it has reached. It snaps to `targets` and the playhead. */
export function dragAlong(
  press: PointerEvent,
  { time, edges = [], strikesFrom, cursor, onEnd }: DragAnchor,
  onTime: (time: number, move: DragMove, hit?: number) => void,
  findTargets = (): number[] => landmarks(currentPiece()),
): void {
  press.stopPropagation();
  const scrolled = (): number => useTimelineView.getState().scrollLeft;
  const [scale, scrolledAtStart, stopScrolling] = [pixelsPerSecond(), scrolled(), scrollAtEdges(press)];
  let targets: number[] | undefined;
  let strikes: Strike[] | undefined;
  const follow = (move: DragMove): void => {
    targets ??= [...findTargets(), ...restingPlayhead()];
    strikes ??= strikesAmong(targets, strikesFrom);
    const pixels = move.dx + scrolled() - scrolledAtStart;
    const found: Snapped =
      Math.abs(pixels) < STILL_PIXELS
        ? { time }
        : snapped(time + pixels / scale, [0, ...edges], targets, move.event.altKey, strikes);
    if (found.target !== useTimelineView.getState().guide) useTimelineView.setState({ guide: found.target });
    onTime(found.time, move, found.hit);
  };
  drag(press, follow, {
    cursor,
    onEnd(outcome) {
      stopScrolling();
      useTimelineView.setState({ guide: undefined });
      onEnd?.(outcome);
    },
  });
}

interface TimeDrag extends DragAnchor {
  /** It is also tried out, with no `move`, to see which landmarks it takes along. */
  to(piece: Piece, time: number, move?: DragMove, hit?: number): Piece;
  /** Runs whenever the stage is about to show the edit. */
  onShown?(): void;
}

/** Drags something of the piece along the timeline, as one undo step. */
export function dragTime(press: PointerEvent, { to, onShown, ...anchor }: TimeDrag): void {
  const piece = currentPiece();
  const trials = (): Piece[] => [-TRIAL_SECONDS, TRIAL_SECONDS].map((shift) => to(piece, anchor.time + shift));
  let draft: DraftEdit | undefined;
  const onEnd = (outcome: DragOutcome): void => {
    draft?.end(outcome === 'drop');
    anchor.onEnd?.(outcome);
  };
  dragAlong(
    press,
    { ...anchor, onEnd },
    (time, move, hit) => (draft ??= beginDraftEdit()).preview((base) => to(base, time, move, hit), onShown),
    () => fixedLandmarks(piece, trials()),
  );
}
