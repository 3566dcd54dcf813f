import type { Pixels } from './pixels';

type Filter = (line: number[]) => number[];

/** Runs a filter along each row and then down each column of each colour. */
export function filtered({ width, height, rgba }: Pixels, filter: Filter): Pixels {
  const levels = rgba.slice();
  for (const [lines, length, apart, stride] of [
    [height, width, 4 * width, 4],
    [width, height, 4, 4 * width],
  ]) {
    for (let i = 0; i < 3 * lines; i++) {
      const start = apart * Math.floor(i / 3) + (i % 3);
      const line = Array.from({ length }, (_, at) => levels[start + stride * at]);
      filter(line).forEach((level, at) => (levels[start + stride * at] = level + 0.5));
    }
  }
  return { width, height, rgba: levels };
}

/** For each run of some length, those that hang over an end too, the level that `pick` prefers. */
function overRuns(line: number[], length: number, pick: (a: number, b: number) => number): number[] {
  let runs = line;
  for (let span = 1; span < length; span += Math.min(span, length - span)) {
    const [shorter, shift] = [runs, Math.min(span, length - span)];
    runs = [...shorter, ...shorter.slice(-shift)];
    for (let i = shift; i < shorter.length; i++) runs[i] = pick(shorter[i], shorter[i - shift]);
  }
  return runs;
}

/** Fills each dip that is narrower than a length, and keeps slopes and steps. */
export const bridged =
  (length: number): Filter =>
  (line) =>
    overRuns(overRuns(line, length, Math.max), length, Math.min).slice(length - 1, length - 1 + line.length);
export const softened: Filter = (line) =>
  line.map((level, i) => ((line[i - 1] ?? level) + level + (line[i + 1] ?? level)) / 3);
export const darkened: Filter = (line) => overRuns(line, 3, Math.min).slice(1, -1);
