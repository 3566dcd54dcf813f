// A sitting lasts for as long as the brush is in hand. Its strokes are shown finished, so painting takes no film time.
import { type Drawing, drawingOf, findBeat, type Piece, shotAt, withStrokesFinished } from '@moyun/core';
import { create } from 'zustand';
import { currentPiece, useDocument } from '../../../base/document/documentStore';
import { transport, useTransport } from '../../../base/playback/transport';
import { currentSelection, select, useSelection } from '../../../base/selection/selection';
import { useStage } from '../stageStore';

interface Sitting {
  /** The strokes that it has painted or added to, the latest last. */
  readonly strokeIds: readonly string[];
  /** Until the playhead moves, which shows the film as it is. */
  readonly showsFinished: boolean;
}

const NO_SITTING: Sitting = { strokeIds: [], showsFinished: false };
export const useSitting = create<Sitting>(() => NO_SITTING);

/** What the next stroke joins. Undo may have taken the selected group away, and left its first stroke. */
export function brushTarget(): string | undefined {
  const [piece, { kind, id }] = [currentPiece(), currentSelection()];
  if (kind !== 'beat') return undefined;
  return [...useSitting.getState().strokeIds, id].findLast((each) => findBeat(piece, each));
}

export function currentDrawing(): Drawing | undefined {
  return drawingOf(shotAt(currentPiece(), transport.time).shot, brushTarget());
}

export function startNewDrawing(): void {
  select({ kind: 'shot', id: shotAt(currentPiece(), transport.time).shot.id });
}

/** Takes the current drawing into the sitting, and shows them all. */
export function showFinished(): void {
  if (useStage.getState().tool !== 'brush' || useTransport.getState().playing) return;
  const ids = currentDrawing()?.strokes.map(({ id }) => id) ?? [];
  const strokeIds = [...useSitting.getState().strokeIds.filter((id) => !ids.includes(id)), ...ids];
  useSitting.setState({ strokeIds, showsFinished: strokeIds.length > 0 });
}

let last: { from: Piece; strokeIds: readonly string[]; piece: Piece } | undefined;

/** The piece as the stage shows it. Edits are made to the piece itself. */
export function pieceOnStage(): Piece {
  const [from, { strokeIds, showsFinished }] = [currentPiece(), useSitting.getState()];
  if (!showsFinished) return from;
  if (last?.from !== from || last.strokeIds !== strokeIds)
    last = { from, strokeIds, piece: withStrokesFinished(from, strokeIds) };
  return last.piece;
}

/** So that what was painted does not vanish with the brush, the playhead goes on to where it is whole. */
function endSitting(): void {
  const [piece, { strokeIds, showsFinished }] = [currentPiece(), useSitting.getState()];
  useSitting.setState(NO_SITTING);
  const { shot, start } = shotAt(piece, transport.time);
  const ends = shot.beats.filter(({ id }) => strokeIds.includes(id)).map((beat) => beat.start + beat.duration);
  const end = start + Math.min(Math.max(...ends) + 0.49 / piece.fps, shot.duration - 1 / piece.fps);
  if (showsFinished && end > transport.time) transport.seek(end);
}

useStage.subscribe(({ tool }, before) => {
  if (tool !== before.tool) (tool === 'brush' ? showFinished : endSitting)();
});
useSelection.subscribe(showFinished);
useTransport.subscribe(({ playing, restingTime }, before) => {
  if (playing || restingTime !== before.restingTime) useSitting.setState({ showsFinished: false });
});
useDocument.subscribe(({ file }, before) => file.handle !== before.file.handle && useSitting.setState(NO_SITTING));
