import { type Framing, framingOf, MARK_PARAMS, type Piece, pigmentNamed, sheetInView } from '@moyun/core';
import type { View } from '@moyun/core/picture';
import { create } from 'zustand';
import { currentPiece, useDocument } from '../../base/document/documentStore';
import { transport } from '../../base/playback/transport';
import { FITTED, UNMEASURED, type Viewport } from '../../base/viewport/viewport';
import { settledViewport } from './sheetViewport';

export type Tool = 'select' | 'brush' | 'path' | 'hand';

interface StageState {
  readonly tool: Tool;
  readonly viewport: Viewport;
  readonly pass: 'picture' | 'alpha' | 'matte';
  /** The layout that is shown and edited, in place of the piece's own frame. An edit may have removed it. */
  readonly layout?: string;
  /** What the next stroke is painted with. */
  readonly brush: Readonly<{ brush: string; pigment: string; width: number; wetness: number; dilution: number }>;
  readonly showsThirds: boolean;
  readonly showsSafeAreas: boolean;
  readonly showsReference: boolean;
  readonly sharpensLoops: boolean;
  readonly isFullScreen: boolean;
  readonly isDrawingToSave: boolean;
}

/** How the piece is being looked at and worked on. It is neither saved nor undone. */
export const useStage = create<StageState>(() => ({
  tool: 'select',
  viewport: UNMEASURED,
  pass: 'picture',
  brush: { brush: 'round', pigment: 'ink', width: 0.6, wetness: 0.5, dilution: 0 },
  showsThirds: false,
  showsSafeAreas: false,
  showsReference: true,
  sharpensLoops: true,
  isFullScreen: false,
  isDrawingToSave: false,
}));

/** Ink, while the palette lacks the pigment that was chosen: an edit, an undo or another piece may take it away. */
export function brushPigment({ palette }: Piece): string {
  const { pigment } = useStage.getState().brush;
  return Object.hasOwn(MARK_PARAMS.pigment.options, pigment) || pigmentNamed(palette, pigment) ? pigment : 'ink';
}

export function currentFraming(piece: Piece = currentPiece()): Framing {
  return framingOf(piece, useStage.getState().layout);
}

/** The frame on the stage, at the film's size. */
export function currentView(piece: Piece = currentPiece()): View {
  return { ...currentFraming(piece), time: transport.time };
}

/** The layout on the stage, if it is not the piece's own frame. */
export function useLayout(): string | undefined {
  const wanted = useStage(({ layout }) => layout);
  return useDocument(({ piece }) => framingOf(piece, wanted).layout);
}

export function changeViewport(change: (viewport: Viewport, frame: Framing) => Partial<Viewport>): void {
  const [before, view] = [useStage.getState().viewport, currentView()];
  const wanted = { ...before, ...change(before, view) };
  useStage.setState({ viewport: settledViewport(wanted, before, view, sheetInView(currentPiece(), view)) });
}

export function showLayout(layout?: string): void {
  useStage.setState({ layout });
  changeViewport(() => FITTED);
}

export function showNextLayout(): void {
  const names = Object.keys(currentPiece().layouts ?? {});
  const { layout } = currentFraming();
  showLayout(names[layout === undefined ? 0 : names.indexOf(layout) + 1]);
}

// Another piece opens as its picture, whole and in its own frame.
useDocument.subscribe(({ file }, before) => {
  if (file.handle === before.file.handle) return;
  useStage.setState({ pass: 'picture' });
  showLayout();
});
