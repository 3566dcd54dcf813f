import { mix } from '../math/scalar';
import type { Pigments } from './pigments';
import { eachChannel, hexToLinear, linearToHex, luminance, type Rgb, toEncoded, toLinear } from './srgb';

export const PALETTE_ROLES = {
  paper: 'Paper',
  paperShade: 'Paper in shade',
  paperDeep: 'Paper at its deepest',
  inkPale: 'Pale wash',
  inkMid: 'Mid wash',
  ink: 'Ink',
  accent: 'Accent',
  accentHaze: 'Accent in haze',
} as const;

export type PaletteRole = keyof typeof PALETTE_ROLES;
export type FullPalette = Readonly<Record<PaletteRole, string>>;
/** The other five colours follow these three unless they are given. */
export type Palette = Pick<FullPalette, 'paper' | 'ink' | 'accent'> &
  Partial<FullPalette> & { readonly pigments?: Pigments };

export const DEFAULT_PALETTE: FullPalette = {
  paper: '#f1e9d8',
  paperShade: '#e0d3ba',
  paperDeep: '#cbbb9c',
  inkPale: '#a9a69f',
  inkMid: '#5d5b57',
  ink: '#14120f',
  accent: '#c8372d',
  accentHaze: '#d7735f',
};

const defaultOf = (role: PaletteRole): Rgb => hexToLinear(DEFAULT_PALETTE[role]);

/** Darkens the paper as much as the default palette does for that role. */
function shaded(palette: Palette, role: PaletteRole): string {
  const paper = hexToLinear(palette.paper);
  return linearToHex(eachChannel((c) => (paper[c] * defaultOf(role)[c]) / defaultOf('paper')[c]));
}

/** Goes as far, to the eye, from the paper toward a pigment as the default palette does for that role. */
function thinned(palette: Palette, pigment: 'ink' | 'accent', role: PaletteRole): string {
  const [paper, full] = [hexToLinear(palette.paper), hexToLinear(palette[pigment])];
  return linearToHex(
    eachChannel((c) => {
      const [from, to, stop] = (['paper', pigment, role] as const).map((name) => toEncoded(defaultOf(name)[c]));
      return toLinear(mix(toEncoded(paper[c]), toEncoded(full[c]), (stop - from) / (to - from)));
    }),
  );
}

export function isInkPale({ paper, ink }: Palette): boolean {
  return luminance(hexToLinear(ink)) > luminance(hexToLinear(paper));
}

export function completePalette(palette: Palette): FullPalette {
  return {
    paper: palette.paper,
    paperShade: palette.paperShade ?? shaded(palette, 'paperShade'),
    paperDeep: palette.paperDeep ?? shaded(palette, 'paperDeep'),
    inkPale: palette.inkPale ?? thinned(palette, 'ink', 'inkPale'),
    inkMid: palette.inkMid ?? thinned(palette, 'ink', 'inkMid'),
    ink: palette.ink,
    accent: palette.accent,
    accentHaze: palette.accentHaze ?? thinned(palette, 'accent', 'accentHaze'),
  };
}
