import type { Random } from '../../../basics/math/random';
import { board, type Outline, shard, square } from './outline';

/** How a craft is brushed, and how that sounds. */
export interface Manner {
  readonly boldness: number;
  /** Lines that lie close together take less, or their bleeds would merge. */
  readonly water: number;
  /** The width of the line along its outline, in mark units. */
  readonly contour: number;
  /** From 0 to 1: how much it spreads from one point. */
  readonly spreads: number;
  /** Each space between its lines takes a wash of its own. */
  readonly hasCells?: boolean;
  /** Its natural outline, and whether its threads come loose along that. */
  outline(random: Random): Outline;
  readonly frays?: boolean;
  readonly sound: {
    readonly params: Record<string, number>;
    /** From 0 to 1: how hard the work is, at some progress. */
    effort(progress: number, random: Random): number;
  };
}

const SHUTTLE_THROWS = 9;

/** One for each kind of texture. */
export const MANNERS: Record<string, Manner> = {
  crackle: {
    boldness: 1.1,
    water: 1.2,
    contour: 0.005,
    spreads: 0.65,
    hasCells: true,
    outline: shard,
    // A glaze ticks as it cools.
    sound: {
      params: { note: 105, dryness: 1, grain: 1, weight: 0, level: -2 },
      effort: (_, random) => 0.12 + 0.88 * random() ** 4,
    },
  },
  weave: {
    boldness: 1.1,
    water: 0.4,
    contour: 0,
    spreads: 0,
    outline: () => square,
    frays: true,
    // A shuttle goes to and fro.
    sound: {
      params: { note: 93, dryness: 0.45, grain: 0.35, weight: 0.3, level: -3 },
      effort: (progress) => 0.1 + 0.8 * Math.sin(Math.PI * SHUTTLE_THROWS * progress) ** 2,
    },
  },
  wood: {
    boldness: 1.4,
    water: 0.7,
    contour: 0,
    spreads: 0,
    outline: board,
    // A pad rubs round a block.
    sound: {
      params: { note: 81, dryness: 0.3, grain: 0.25, weight: 0.9, level: -2 },
      effort: (progress) => 0.55 + 0.25 * Math.sin(22 * Math.sqrt(progress)),
    },
  },
};
