import type { Piece } from '../../piece/schema';
import { hasLayout } from '../../scene/edits/layoutEdits';

type Frame = Pick<Piece, 'width' | 'height'>;
type Framed = Frame & Pick<Piece, 'layouts'>;

export interface NamedFrame extends Frame {
  /** Null for the piece's own frame. */
  readonly layout: string | null;
}

export interface SuggestedLayout extends Frame {
  readonly layout: string;
}

/** Names are typed after `--layout`, so they are not translated. */
const USUAL_LAYOUTS: readonly SuggestedLayout[] = [
  { layout: 'tall', width: 1080, height: 1920 },
  { layout: 'square', width: 1080, height: 1080 },
  { layout: 'wide', width: 1920, height: 1080 },
];
const LARGEST_TERM = 21;
const SHAPE_TOLERANCE = 0.002;

/** `16:9`, for 1067×600 too. Undefined for a shape with no such name. */
export function shapeOf({ width, height }: Frame): string | undefined {
  for (let down = 1; down <= LARGEST_TERM; down++) {
    const across = Math.round((down * width) / height);
    const isClose = Math.abs((across * height) / (down * width) - 1) < SHAPE_TOLERANCE;
    if (isClose && across <= LARGEST_TERM) return `${across}:${down}`;
  }
  return undefined;
}

/** The piece's own frame, and then its layouts. */
export function framesOf(piece: Framed): NamedFrame[] {
  const frames = [[null, piece] as const, ...Object.entries(piece.layouts ?? {})];
  return frames.map(([layout, { width, height }]) => ({ layout, width, height }));
}

function underFreeName(piece: Framed, usual: SuggestedLayout): SuggestedLayout {
  let { layout } = usual;
  for (let count = 2; hasLayout(piece, layout); count++) layout = `${usual.layout}-${count}`;
  return { ...usual, layout };
}

/** Those of 9:16, 1:1 and 16:9 that the piece has no frame for. */
export function missingLayouts(piece: Framed): SuggestedLayout[] {
  const shapes = framesOf(piece).map(shapeOf);
  return USUAL_LAYOUTS.filter((usual) => !shapes.includes(shapeOf(usual))).map((usual) => underFreeName(piece, usual));
}

/** The layout to start from when the user asks for one more. */
export function nextLayout(piece: Framed): SuggestedLayout {
  return missingLayouts(piece)[0] ?? underFreeName(piece, USUAL_LAYOUTS[0]);
}
