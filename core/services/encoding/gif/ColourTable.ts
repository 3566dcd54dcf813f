import { wordsOf } from '../frames';
import { choosePalette, countColours, type Rgb, rgbOf } from './choosePalette';
import { Ditherer } from './Ditherer';

/** A colour is new if no counted one shares the top four bits of its channels. */
const cellOf = (pixel: number): number => ((pixel >> 4) & 0xf) | ((pixel >> 8) & 0xf0) | ((pixel >> 12) & 0xf00);
const CELLS = 2 ** 12;
/** In levels. A new colour that is nearer than this to one of the table's is dithered like any other. */
const NEAR = 12;

/** A GIF's colours, the last of which is transparent. They are chosen again only when a frame brings one that is new. */
export class ColourTable {
  ditherer!: Ditherer;
  /** As `0xRRGGBB`. Another array once the colours have changed. */
  palette!: number[];
  private colours!: Rgb[];
  private readonly seen = new Uint8Array(CELLS);

  constructor(
    private readonly counts: Map<number, number>,
    private readonly size: number,
  ) {
    this.choose();
  }

  /** Makes room for any colour of a frame that the table cannot come near. */
  admit(rgba: Uint8Array): void {
    const strangers = new Set<number>();
    for (const pixel of wordsOf(rgba)) {
      if (this.seen[cellOf(pixel)]) continue;
      if (this.isNear(rgbOf(pixel))) this.seen[cellOf(pixel)] = 1;
      else strangers.add(pixel & 0xffffff);
    }
    if (!strangers.size) return;
    countColours(rgba, this.counts);
    // A count may step over a small mark.
    for (const colour of strangers) this.counts.set(colour, this.counts.get(colour) ?? 1);
    this.choose();
  }

  private isNear(rgb: Rgb): boolean {
    return this.colours.some((colour) => colour.every((level, channel) => Math.abs(level - rgb[channel]) < NEAR));
  }

  private choose(): void {
    for (const colour of this.counts.keys()) this.seen[cellOf(colour)] = 1;
    this.colours = choosePalette(this.counts, this.size - 1);
    this.ditherer = new Ditherer(this.colours);
    this.palette = Array.from({ length: this.size }, (_, index) => {
      const [red, green, blue] = this.colours[index] ?? this.colours[0];
      return (red << 16) | (green << 8) | blue;
    });
  }
}
