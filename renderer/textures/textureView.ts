import { create } from 'zustand';
import { FITTED, type Viewport, zoomedBy } from '../stage/viewport';
import type { SwatchView } from './swatch';

/** The preview is square. */
export const SQUARE = { width: 1, height: 1 };

/** How the workspace shows a texture. None of it is saved or undone. */
interface TextureView {
  /** The place in the piece's table of the texture in hand, which outlasts a change of its name. */
  readonly index: number;
  readonly view: SwatchView;
  readonly isTiled: boolean;
  readonly light: number;
  readonly progress: number;
  readonly viewport: Viewport;
}

export const useTextureView = create<TextureView>(() => ({
  index: 0,
  view: 'colour',
  isTiled: false,
  light: 315,
  progress: 1,
  viewport: { ...FITTED, room: { width: 0, height: 0 } },
}));

export function changeTextureViewport(change: (viewport: Viewport) => Partial<Viewport>): void {
  useTextureView.setState(({ viewport }) => ({ viewport: { ...viewport, ...change(viewport) } }));
}

export function zoomTexture(steps: number): void {
  changeTextureViewport((viewport) => zoomedBy(viewport, SQUARE, Math.SQRT2 ** steps));
}
