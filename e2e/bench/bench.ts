/** What a section gets. A section is a file `NAME.bench.ts` here whose default export takes this. */
export interface Bench {
  /** The examples named with `--example`, if any. */
  readonly examples: readonly string[];
  /**
   * The median of some floors, in milliseconds. Call it between measurements: the machine's speed drifts.
   * A section's own page can import `timeFloors` from floor.page.ts to alternate frame by frame.
   */
  floorMs(): Promise<number>;
  report(figure: Figure): void;
}

export interface Figure {
  readonly name: string;
  readonly value: number;
  /** Such as "floors a frame". */
  readonly unit: string;
  /** A figure past its bound fails the run. */
  readonly atMost?: number;
  readonly atLeast?: number;
  readonly detail?: string;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}
