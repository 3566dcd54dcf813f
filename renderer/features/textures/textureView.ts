import { create } from 'zustand';
import { UNMEASURED, type Viewport, ZOOM_STEP, zoomedBy } from '../../base/viewport/viewport';
import type { SwatchView } from './swatch';

/** The preview is square. */
export const SQUARE = { width: 1, height: 1 };

/** How the workspace shows a texture. None of it is saved or undone. */
interface TextureView {
  /** Of the current texture. Without it, that is the first. */
  readonly name?: string;
  readonly view: SwatchView;
  readonly isTiled: boolean;
  readonly light: number;
  readonly progress: number;
  readonly viewport: Viewport;
}

export const useTextureView = create<TextureView>(() => ({
  view: 'colour',
  isTiled: false,
  light: 315,
  progress: 1,
  viewport: UNMEASURED,
}));

export function changeTextureViewport(change: (viewport: Viewport) => Partial<Viewport>): void {
  useTextureView.setState(({ viewport }) => ({ viewport: { ...viewport, ...change(viewport) } }));
}

export function zoomTexture(steps: number): void {
  changeTextureViewport((viewport) => zoomedBy(viewport, SQUARE, ZOOM_STEP ** steps));
}
