import type { WebGLRenderTarget } from 'three';
import type { Tiles } from '../../basics/fields/Tiles';
import type { Rect } from '../../basics/math/affine';
import type { DrawnArea } from './damage';
import type { Layer } from './layers';
import type { PaintContext } from './paintContext';

/** The draw of a layer, with the marks that are at hand for it. */
export interface LayerDraw {
  readonly areas: readonly DrawnArea[];
  /** Given `damage`, it may leave out whatever lies elsewhere. */
  draw(target: WebGLRenderTarget, damage?: Tiles): void;
}

/** Gives the draws of the layers inside another. */
export type DrawsOf = (context: PaintContext, layers: readonly Layer[]) => LayerDraw[];

export const rectsOf = (draws: readonly Pick<LayerDraw, 'areas'>[]): Rect[] =>
  draws.flatMap(({ areas }) => areas.flatMap(({ rects }) => rects));

/** For drawing what a layer holds apart from the rest. */
export const apart = (context: PaintContext): PaintContext => ({ ...context, nesting: context.nesting + 1 });

/** Whether a layer adds to its target's alpha. On the sheet that records colours that cover; apart, all that it hides. */
export const keepsAlpha = ({ nesting }: PaintContext, { marks }: Layer): boolean => nesting > 0 || marks[0].plan.covers;
