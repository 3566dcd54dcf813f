/** A weaver's draft: the rule for which thread lies on top at each crossing. */
export interface Pattern {
  /** The threads after which it repeats, both ways. */
  readonly repeat: number;
  /** How many crossings a warp thread and a weft thread each pass over before diving. */
  readonly floats: readonly [warp: number, weft: number];
  /** How many threads travel side by side as one. */
  readonly bundle: number;
  isWarpOver(column: number, row: number): boolean;
}

export const PATTERNS = {
  plain: { repeat: 2, floats: [1, 1], bundle: 1, isWarpOver: (column, row) => (column + row) % 2 === 0 },
  twill: { repeat: 3, floats: [2, 1], bundle: 1, isWarpOver: (column, row) => (column + row) % 3 < 2 },
  basket: { repeat: 4, floats: [2, 2], bundle: 2, isWarpOver: (column, row) => ((column >> 1) + (row >> 1)) % 2 === 0 },
  satin: { repeat: 5, floats: [4, 1], bundle: 1, isWarpOver: (column, row) => (2 * column + row) % 5 > 0 },
} satisfies Record<string, Pattern>;
