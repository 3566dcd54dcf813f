/** Times closer than this differ only by rounding. */
export const SAME_SECONDS = 1e-5;

export interface Span {
  readonly from: number;
  readonly to: number;
}

const lasts = ({ from, to }: Span): boolean => to - from > SAME_SECONDS;

function joined(spans: readonly Span[]): Span[] {
  const runs: Span[] = [];
  for (const { from, to } of spans.filter(lasts).sort((a, b) => a.from - b.from)) {
    const last = runs.at(-1);
    if (last && from < last.to + SAME_SECONDS) runs[runs.length - 1] = { from: last.from, to: Math.max(last.to, to) };
    else runs.push({ from, to });
  }
  return runs;
}

/**
 * The parts of the `freed` time that nothing else occupies. A backdrop, which runs under the whole of a freed span and
 * under whatever comes next too, keeps no gap open.
 */
export function gapsLeft(freed: readonly Span[], occupied: readonly Span[]): Span[] {
  return joined(freed).flatMap(({ from, to }) => {
    const next = occupied.reduce(
      (first, span) => (span.from > to - SAME_SECONDS ? Math.min(first, span.from) : first),
      Infinity,
    );
    const isBackdrop = (span: Span): boolean => span.from < from + SAME_SECONDS && span.to > next + SAME_SECONDS;
    const busy = joined(occupied.filter((span) => span.from < to && span.to > from && !isBackdrop(span)));
    return [...busy, { from: to }]
      .map((span, index) => ({ from: busy[index - 1]?.to ?? from, to: span.from }))
      .filter(lasts);
  });
}
