export interface Span {
  readonly start: number;
  readonly duration: number;
}

/** Spans that only touch, give or take rounding, share a row. */
const TOUCH_SECONDS = 1e-4;

/** Gives each span, in the order given, the highest row in which it overlaps no other. */
export function packRows(spans: readonly Span[]): { rows: number[]; count: number } {
  const rowEnds: number[] = [];
  const rows = spans.map(() => 0);
  for (const index of [...spans.keys()].sort((a, b) => spans[a].start - spans[b].start)) {
    const { start, duration } = spans[index];
    const free = rowEnds.findIndex((end) => end <= start + TOUCH_SECONDS);
    rows[index] = free < 0 ? rowEnds.length : free;
    rowEnds[rows[index]] = start + duration;
  }
  return { rows, count: Math.max(1, rowEnds.length) };
}
