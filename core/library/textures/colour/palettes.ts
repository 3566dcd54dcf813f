import type { Hsl } from './hsl';

interface CraftPalette {
  readonly label: string;
  /** From dark to light. */
  readonly bases: readonly Hsl[];
  /** Ink is blacker and greyer than any dye, so the bounds of a harmony do not hold it. */
  readonly isInk?: boolean;
}

// prettier-ignore
export const CRAFT_PALETTES = {
  indigo: { label: 'Indigo cloth', bases: [[220, 40, 31], [216, 34, 39], [212, 26, 54], [42, 24, 81]] },
  linen: { label: 'Linen', bases: [[32, 22, 36], [35, 22, 56], [38, 25, 70], [42, 30, 83]] },
  madder: { label: 'Madder', bases: [[4, 43, 33], [9, 42, 44], [20, 38, 60], [36, 38, 80]] },
  silk: { label: 'Raw silk', bases: [[28, 32, 38], [32, 38, 60], [36, 42, 74], [39, 42, 84]] },
  moss: { label: 'Moss green', bases: [[80, 21, 31], [66, 21, 40], [54, 22, 56], [48, 28, 80]] },
  celadon: { label: 'Celadon', bases: [[28, 22, 31], [36, 32, 48], [142, 21, 58], [138, 21, 70], [118, 21, 81]] },
  guan: { label: 'Guan blue', bases: [[24, 21, 31], [34, 28, 50], [176, 21, 58], [172, 21, 69], [168, 22, 81]] },
  ge: { label: 'Ge ivory', bases: [[24, 21, 31], [32, 43, 47], [42, 24, 65], [45, 27, 75], [48, 30, 84]] },
  walnut: { label: 'Walnut', bases: [[22, 32, 31], [24, 30, 35], [27, 29, 42], [30, 31, 53], [35, 38, 77]] },
  oak: { label: 'Oak', bases: [[26, 40, 32], [29, 40, 47], [33, 42, 60], [36, 43, 69], [39, 43, 79]] },
  cedar: { label: 'Cedar', bases: [[19, 43, 32], [23, 43, 44], [28, 43, 57], [33, 43, 69], [38, 43, 81]] },
  ink: { label: 'Ink', bases: [[30, 8, 9], [32, 5, 30], [38, 6, 56], [42, 14, 76], [43, 30, 89]], isInk: true },
} satisfies Record<string, CraftPalette>;

export type CraftPaletteName = keyof typeof CRAFT_PALETTES;
export const CRAFT_PALETTE_NAMES = Object.keys(CRAFT_PALETTES) as CraftPaletteName[];

/** A palette's name, or the user's own colours in any order. */
export type TexturePalette = CraftPaletteName | readonly string[];

export const MAX_OWN_COLOURS = 6;

export function namedPalette(name: CraftPaletteName): CraftPalette {
  return CRAFT_PALETTES[name];
}
