/** A sheet of revolution about a ring's axis, as it is poured. */
export interface Layer {
  readonly pigment: number;
  /** How much its pigment and its shape vary round the ring. */
  readonly uneven: number;
  readonly threads: number;
  /** The share of its profile that fades in at the start, and out at the end. */
  readonly feather: readonly [number, number];

  /** From 0 to 1 along it: radii out and ahead, and a weight of pigment. */
  profile(along: number): readonly [out: number, ahead: number, weight: number];
}

// Each open profile crosses the streamlines once, so it winds into a single spiral.

/** The dome at the front. */
export const CAP: Layer = {
  pigment: 0.12,
  uneven: 0.6,
  threads: 8,
  feather: [0.05, 0.25],
  profile: (along) => [0.02 + 1.2 * Math.sin(1.9 * along), 1.05 * Math.cos(1.65 * along), 0.45 + 2.6 * along * along],
};

/** The round head of a lobe. It lies just inside the water that the ring carries along, so none of it peels off. */
export const BELL: Layer = {
  pigment: 0.045,
  uneven: 0.4,
  threads: 0,
  feather: [0.03, 0.5],
  profile: (along) => [0.02 + 1.12 * Math.sin(2.75 * along) ** 0.9, 0.82 * Math.cos(2.75 * along), 1.1],
};

/** A lobe's stalk, which flares into its curls. */
export const STALK: Layer = {
  pigment: 0.11,
  uneven: 0.7,
  threads: 11,
  feather: [0.3, 0.15],
  profile: (along) => [0.2 + 0.7 * along ** 6, 0.5 - 3.2 * (1 - along) ** 1.6, 0.25 + along ** 3],
};

/** The funnel behind, which is drawn out into the stem. */
export const WAKE: Layer = {
  pigment: 0.2,
  uneven: 1,
  threads: 10,
  feather: [0.25, 0.3],
  profile: (along) => [
    0.25 + 0.95 * Math.sin(1.9 * along) ** 2 + 0.3 * along,
    -2.4 * (1 - along) ** 1.5,
    0.07 + 1.2 * along ** 4,
  ],
};

/** Half-mixed ink, coiled round the core. */
export const COIL: Layer = {
  pigment: 0.24,
  uneven: 0.6,
  threads: 6,
  feather: [0.2, 0.3],
  profile: (along) => {
    const reach = 0.42 - 0.25 * along;
    return [0.95 + reach * Math.cos(6.5 * along), reach * Math.sin(6.5 * along), 1];
  },
};

/** The bell that a slowing ring leaves behind. */
export const SKIRT: Layer = {
  pigment: 0.04,
  uneven: 0.9,
  threads: 5,
  feather: [0.3, 0.3],
  profile: (along) => [0.1 + 1.4 * Math.sin(2.1 * along), 0.7 * along * along - 1.6 * (1 - along) ** 1.5, 1],
};
