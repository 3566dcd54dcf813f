import type { LayerRow } from './layerRows';

export const ROW_PIXELS = 26;
export const KEY_LINE_PIXELS = 20;
export const INDENT_PIXELS = 14;

/** Where the rows lie, in pixels from the top of the list. One of them may have lines of keys under it. */
export class ListLayout {
  constructor(
    readonly rows: readonly LayerRow[],
    /** The index of the row that has the focus and the lines. */
    readonly current: number,
    private readonly keyLines: number,
  ) {}

  topOf(index: number): number {
    return index * ROW_PIXELS + (index > this.current ? this.keyLines * KEY_LINE_PIXELS : 0);
  }

  /** Its whole part is the index of the row at a height, which may be past either end. */
  rowAt(y: number): number {
    const past = (y - this.topOf(this.current + 1)) / ROW_PIXELS;
    return past >= 0 ? this.current + 1 + past : Math.min(y / ROW_PIXELS, this.current + 0.99);
  }
}
