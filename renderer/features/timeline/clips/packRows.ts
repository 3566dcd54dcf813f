export interface Span {
  readonly start: number;
  readonly duration: number;
  /** The seconds that it keeps its row for, if that is longer than it lasts. */
  readonly reach?: number;
}

/** Spans that only touch, give or take rounding, share a row. */
const TOUCH_SECONDS = 1e-4;

interface Packing {
  readonly rows: number[];
  /** When the next span in the same row starts. */
  readonly nextStarts: number[];
  readonly count: number;
}

/** Gives each span, in the order given, the highest row in which it overlaps no other. */
export function packRows(spans: readonly Span[]): Packing {
  const lasts: { index: number; end: number }[] = [];
  const [rows, nextStarts] = [spans.map(() => 0), spans.map(() => Infinity)];
  for (const index of [...spans.keys()].sort((a, b) => spans[a].start - spans[b].start)) {
    const { start, duration, reach = duration } = spans[index];
    const free = lasts.findIndex(({ end }) => end <= start + TOUCH_SECONDS);
    if (free >= 0) nextStarts[lasts[free].index] = start;
    rows[index] = free < 0 ? lasts.length : free;
    lasts[rows[index]] = { index, end: start + reach };
  }
  return { rows, nextStarts, count: Math.max(1, lasts.length) };
}
