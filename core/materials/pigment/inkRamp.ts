import { type FullPalette, isInkPale } from '../../basics/colour/palette';
import { eachChannel, hexToLinear, type Rgb, toEncoded } from '../../basics/colour/srgb';
import { clamp, mix } from '../../basics/math/scalar';
import { type Key, keyedValue } from '../../basics/time/keys';

/** The densities at which the palette's swatches show exactly. Denser ink gets no darker. */
export const DENSITY = { pale: 0.215, mid: 0.58, full: 1.38, accentHaze: 0.5, accentFull: 1 } as const;

export const RAMP_SIZE = { ink: 128, accent: 25 } as const;

/** Keeps the logarithm of a channel finite in a colour such as #000. */
const DARKEST = 1e-4;

type Ramp = (density: number) => Rgb;

/** Ink absorbs: its logarithm runs through the swatches. Pale ink lies on top instead, and mixes evenly to the eye. */
function rampThrough(paper: Rgb, stops: readonly (readonly [number, Rgb])[], absorbs: boolean): Ramp {
  const measure = (linear: number): number => (absorbs ? Math.log(Math.max(linear, DARKEST)) : Math.sqrt(linear));
  const channels = [0, 1, 2].map((channel): Key<number>[] =>
    [[0, paper] as const, ...stops].map(([time, colour]) => ({ time, value: measure(colour[channel]), ease: 'drift' })),
  );
  return (density) =>
    eachChannel((channel) => {
      const value = keyedValue(channels[channel], density);
      return absorbs ? Math.exp(value) : value * value;
    });
}

/**
 * The colour of lit paper under every pair of densities, as RGBA floats: ink across (by its square root, to favour
 * pale washes) and accent down.
 */
export function inkRamp(palette: FullPalette): Float32Array {
  const paper = hexToLinear(palette.paper);
  const full = hexToLinear(palette.ink);
  const absorbs = !isInkPale(palette);
  const inkStops = [
    [DENSITY.pale, hexToLinear(palette.inkPale)],
    [DENSITY.mid, hexToLinear(palette.inkMid)],
    [DENSITY.full, full],
  ] as const;
  const accentStops = [
    [DENSITY.accentHaze, hexToLinear(palette.accentHaze)],
    [DENSITY.accentFull, hexToLinear(palette.accent)],
  ] as const;
  const inkAt = rampThrough(paper, inkStops, absorbs);
  const accentAt = rampThrough(paper, accentStops, absorbs);
  const table = new Float32Array(4 * RAMP_SIZE.ink * RAMP_SIZE.accent);
  const tints = Array.from({ length: RAMP_SIZE.accent }, (_, row) => accentAt(row / (RAMP_SIZE.accent - 1)));
  for (let column = 0; column < RAMP_SIZE.ink; column++) {
    const inkShare = (column / (RAMP_SIZE.ink - 1)) ** 2;
    const inked = inkAt(inkShare * DENSITY.full);
    for (const [row, tint] of tints.entries()) {
      const accentShare = row / (RAMP_SIZE.accent - 1);
      const colour = eachChannel((c) => {
        if (!absorbs) return tint[c] + (inked[c] - paper[c]) * (1 - accentShare);
        const filtered = (inked[c] * tint[c]) / Math.max(paper[c], DARKEST);
        return Math.max(filtered, Math.min(full[c], mix(inked[c], tint[c], accentShare)));
      });
      table.set([...colour.map((linear) => toEncoded(clamp(linear))), 1], 4 * (row * RAMP_SIZE.ink + column));
    }
  }
  return table;
}
