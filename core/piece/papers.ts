export interface PaperKind {
  readonly label: string;
  /** How far a given load of water travels, against raw paper. */
  readonly thirst: number;
  /** How much faster water runs along a fibre than through the pulp. Over about 2.5, bleeds grow thorns. */
  readonly wicking: number;
  /** How much pigment is left at the edge of a puddle as it dries. */
  readonly tideLine: number;
  /** The height of the tooth, and the size of its grain, against raw paper. */
  readonly tooth: number;
  readonly grain: number;
  /** How many long fibres show, against raw paper. */
  readonly fibres: number;
}

export const PAPER_KINDS = {
  raw: { label: 'Raw', thirst: 1, wicking: 1.4, tideLine: 1, tooth: 1, grain: 1, fibres: 1 },
  sized: { label: 'Sized', thirst: 0.3, wicking: 0.3, tideLine: 1.9, tooth: 0.65, grain: 0.8, fibres: 0.15 },
  kozo: { label: 'Coarse kozo', thirst: 1.25, wicking: 2.4, tideLine: 0.6, tooth: 1.35, grain: 1.6, fibres: 2.8 },
  water: { label: 'Water', thirst: 1.8, wicking: 0, tideLine: 0.1, tooth: 0.12, grain: 0.8, fibres: 0 },
} satisfies Record<string, PaperKind>;

export type PaperName = keyof typeof PAPER_KINDS;
export const PAPER_NAMES = Object.keys(PAPER_KINDS) as PaperName[];

/** What a mark does on paper that is wet already. */
export interface Wetting {
  /** How much water it brings, against a full brush. */
  readonly water: number;
  /** The share of its pigment that stays just as it was drawn. */
  readonly bite: number;
  /** From 0 for ink that keeps its body, to 1 for a thin tint that drifts far through standing water. */
  readonly thinness: number;
  /** It creeps out from its middle, and so stalls where it meets other water, where a brush goes on. */
  readonly creeps?: boolean;
  /** Its outline lies where its density, or its wetness, has risen half of the way between two values. */
  readonly outline: readonly [of: 'density' | 'wetness', from: number, to: number];
}

/** How a pigment travels on wet paper. Its colour makes no difference to that. */
export type Load = 'water' | 'light' | 'heavy';
