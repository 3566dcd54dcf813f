import type { DirectedText } from '../../../basics/i18n/direction';
import type { Still } from '../stills';

/** A4 on its side, at 96 units to the inch. */
export const PAGE = { width: 1123, height: 794, margin: 56 } as const;

export const SHEET_COLOURS = {
  ground: '#fcfaf6',
  text: '#1f1c18',
  dim: '#736c60',
  rule: '#d9d2c3',
  band: '#efe9dc',
  accent: '#c8372d',
} as const;

export interface TextStyle {
  readonly size: number;
  readonly leading: number;
  readonly weight: number;
  readonly colour: string;
}

const { text, dim, accent } = SHEET_COLOURS;

export const TEXT_STYLES = {
  title: { size: 40, leading: 48, weight: 300, colour: text },
  thesis: { size: 17, leading: 26, weight: 300, colour: text },
  heading: { size: 17, leading: 24, weight: 500, colour: text },
  number: { size: 17, leading: 24, weight: 500, colour: accent },
  body: { size: 12, leading: 18, weight: 400, colour: text },
  aside: { size: 11, leading: 18, weight: 400, colour: dim },
  // Captions share one leading, so that a page can end between their lines.
  name: { size: 11.5, leading: 15, weight: 600, colour: text },
  note: { size: 10.5, leading: 15, weight: 400, colour: text },
  small: { size: 10.5, leading: 15, weight: 400, colour: dim },
} satisfies Record<string, TextStyle>;

export type MeasureText = (text: string, style: TextStyle) => number;

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export type SheetItem = Box &
  (
    | (DirectedText & { readonly kind: 'text'; readonly style: TextStyle })
    | { readonly kind: 'fill'; readonly colour: string }
    | { readonly kind: 'picture'; still(): Still }
  );

/** The whole storyboard as one strip, as wide as a page, with no margin above or below. */
export interface SheetLayout {
  readonly items: readonly SheetItem[];
  readonly height: number;
  /** Where each shot begins: the best places for a page to. */
  readonly sections: readonly number[];
}
