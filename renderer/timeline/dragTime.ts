import type { Piece } from '@moyun/core';
import type { PointerEvent } from 'react';
import { drag, dragEdit, type DragMove, type DragOutcome } from '../controls/drag';
import { currentPiece } from '../document/documentStore';
import { transport, useTransport } from '../playback/transport';
import { useEditModes } from '../selection/editModes';
import { scrollAtEdges, timeAt } from './pointerTime';
import { fixedLandmarks, landmarks, snap, type Snapped } from './snap';
import { pixelsPerSecond, useTimelineView } from './timelineView';

const SNAP_PIXELS = 7;
/** A drag that has strayed less than this sideways leaves the time alone. */
const STILL_PIXELS = 2;
/** Off any frame, so that what a trial moves does not land on another landmark. */
const TRIAL_SECONDS = 0.0137;

const restingPlayhead = (): number[] => (useTransport.getState().playing ? [] : [transport.time]);

/** Alt turns the snapping switch the other way. */
function snapped(time: number, edges: readonly number[], targets: readonly number[], altKey = false): Snapped {
  const reach = useEditModes.getState().snaps !== altKey ? SNAP_PIXELS / pixelsPerSecond() : 0;
  return snap(time, edges, targets, reach, currentPiece().fps);
}

/** Where something that is let go at a point of the screen starts. */
export function dropTimeAt(clientX: number): number {
  return snapped(timeAt(clientX), [0], [...landmarks(currentPiece()), ...restingPlayhead()]).time;
}

interface Grip {
  /** Where the point in hand starts, in the piece's seconds. */
  readonly time: number;
  /** A second edge that travels with it, and may snap too. */
  readonly length?: number;
  readonly cursor: string;
  onEnd?(outcome: DragOutcome): void;
}

/** What a drag along the timeline needs: the time that each move has reached, and the options for `drag`. */
function follow(
  press: PointerEvent,
  { time, length, cursor, onEnd }: Grip,
  findTargets: () => number[],
): [timeOf: (move: DragMove) => number, options: Parameters<typeof drag>[2]] {
  press.stopPropagation();
  const scrolled = (): number => useTimelineView.getState().scrollLeft;
  const [scale, scrolledAtStart, stopScrolling] = [pixelsPerSecond(), scrolled(), scrollAtEdges(press)];
  const targets = [...findTargets(), ...restingPlayhead()];
  const timeOf = ({ dx, event }: DragMove): number => {
    const pixels = dx + scrolled() - scrolledAtStart;
    const found: Snapped =
      Math.abs(pixels) < STILL_PIXELS
        ? { time }
        : snapped(time + pixels / scale, length ? [0, length] : [0], targets, event.altKey);
    if (found.target !== useTimelineView.getState().guide) useTimelineView.setState({ guide: found.target });
    return found.time;
  };
  const end = (outcome: DragOutcome): void => {
    stopScrolling();
    useTimelineView.setState({ guide: undefined });
    onEnd?.(outcome);
  };
  return [timeOf, { cursor, onEnd: end }];
}

export interface TimeDrag extends Grip {
  /** It is also tried out, with no `move`, to see which landmarks it takes along. */
  to(piece: Piece, time: number, move?: DragMove): Piece;
}

/** Drags something of the piece along the timeline, as one undo step. */
export function dragTime(press: PointerEvent, { to, ...grip }: TimeDrag): void {
  const piece = currentPiece();
  const trials = (): Piece[] => [-TRIAL_SECONDS, TRIAL_SECONDS].map((shift) => to(piece, grip.time + shift));
  const [timeOf, options] = follow(press, grip, () => fixedLandmarks(piece, trials()));
  dragEdit(
    press,
    (move) => {
      const time = timeOf(move);
      return (base) => to(base, time, move);
    },
    options,
  );
}

/** Drags something that is no part of the piece, such as the loop. */
export function dragAlong(press: PointerEvent, grip: Grip, onTime: (time: number) => void): void {
  const [timeOf, options] = follow(press, grip, () => landmarks(currentPiece()));
  drag(press, (move) => onTime(timeOf(move)), options);
}
