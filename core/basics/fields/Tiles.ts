import type { Rect } from '../math/affine';

/** Cuts boxes into lengths of at most `longest`, from left to right. */
export function shortRuns(runs: readonly Rect[], longest: number): Rect[] {
  return runs.flatMap(([left, top, right, bottom]) =>
    Array.from({ length: Math.ceil((right - left) / longest) }, (_, at): Rect => {
      return [left + at * longest, top, Math.min(left + (at + 1) * longest, right), bottom];
    }),
  );
}

/** Which squares of a rectangle of pixels or cells something touches. */
export class Tiles {
  private readonly columns: number;
  private readonly rows: number;
  private readonly touched: Uint8Array;

  constructor(
    private readonly width: number,
    private readonly height: number,
    private readonly side: number,
  ) {
    this.columns = Math.ceil(width / side);
    this.rows = Math.ceil(height / side);
    this.touched = new Uint8Array(this.columns * this.rows);
  }

  add(rect: Rect): void {
    this.eachRow(rect, (from, to) => void this.touched.fill(1, from, to));
  }

  touches(rect: Rect): boolean {
    let found = false;
    this.eachRow(rect, (from, to) => (found ||= this.touched.subarray(from, to).includes(1)));
    return found;
  }

  /** Keeps only the squares that are touched in `other` too, which has the same shape. */
  keepWithin(other?: Tiles): this {
    other?.touched.forEach((is, i) => (this.touched[i] &= is));
    return this;
  }

  /** The squares that are touched here, split by whether they are in `other` too, which has the same shape. */
  split(other: Tiles): [within: Rect[], without: Rect[]] {
    const part = (wanted: number): Rect[] =>
      this.runs(this.touched.map((is, i) => is & Number(other.touched[i] === wanted)));
    return [part(1), part(0)];
  }

  /** The touched squares, joined along each row. */
  runs(touched: Uint8Array = this.touched): Rect[] {
    const { columns, side } = this;
    const runs: Rect[] = [];
    for (let row = 0; row < this.rows; row++) {
      for (let column = 0; column < columns; column++) {
        if (!touched[row * columns + column]) continue;
        const first = column;
        while (column < columns && touched[row * columns + column]) column++;
        runs.push([
          first * side,
          row * side,
          Math.min(column * side, this.width),
          Math.min((row + 1) * side, this.height),
        ]);
      }
    }
    return runs;
  }

  /** The touched squares, one by one. */
  squares(): Rect[] {
    return shortRuns(this.runs(), this.side);
  }

  private eachRow([left, top, right, bottom]: Rect, visit: (from: number, to: number) => void): void {
    const from = Math.max(0, Math.floor(left / this.side));
    const to = Math.min(this.columns, Math.ceil(right / this.side));
    const lastRow = Math.min(this.rows, Math.ceil(bottom / this.side));
    if (from >= to) return;
    for (let row = Math.max(0, Math.floor(top / this.side)); row < lastRow; row++) {
      visit(row * this.columns + from, row * this.columns + to);
    }
  }
}
