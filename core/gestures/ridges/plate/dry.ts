import { boxBlur } from '../../../fields/blur';
import { clamp } from '../../../math/scalar';
import { cloud, ease, speck, tooth } from '../sketch/grain';
import type { Plate } from './Plate';

export interface Drying {
  /** From about -3, where every edge stays crisp, to 2, where all of them creep. */
  readonly damp: number;
  /** The share of its ink that distance leaves. */
  readonly air: number;
  /** How much pigment gathers at an edge, against raw paper. */
  readonly tideLine: number;
  readonly offset: number;
}

/** The density that a full byte stands for. */
export const DENSEST = 2;
/** No ink creeps further, in stage pixels. */
export const CREEP_REACH = 16;

const SOAK_PIXELS = 5;
const FURTHEST_FIBRE = 7;
const FAINTEST = 4e-4;
/** Blacks level off softly, which keeps brushwork in them. */
const SATURATION = 0.36;

/** Square roots spend the eight bits on pale washes, where bands would show. */
function encode(density: number): number {
  return density > 0 ? Math.min(255, 255 * Math.sqrt(density / DENSEST) + 0.5) : 0;
}

/** Lets wet ink creep into the fibres and dry. Gives four bytes a cell: wash, line, dots and cover. */
export function dry(plate: Plate, { damp, air, tideLine, offset }: Drying): Uint8Array {
  const { columns, rows, scale, grain, cover } = plate;
  const { wash, line, dots } = plate.ink;
  const loose = plate.body;
  for (let cell = 0; cell < loose.length; cell++) loose[cell] = wash[cell] + 0.25 * Math.min(1, line[cell]);
  const soaked = boxBlur(loose, columns, Math.round(SOAK_PIXELS * scale));
  const bytes = new Uint8Array(4 * columns * rows);
  const margin = Math.ceil(FURTHEST_FIBRE * scale) + 1;
  const cellsAway = (pixels: number): number =>
    ((clamp(pixels, -FURTHEST_FIBRE, FURTHEST_FIBRE) * scale + margin + 0.5) | 0) - margin;

  for (let row = margin; row < rows - margin; row++) {
    const y = plate.top + row / scale;
    for (let column = margin, cell = row * columns + margin; column < columns - margin; column++, cell++) {
      if (soaked[cell] * air < FAINTEST && dots[cell] === 0) continue;
      const x = plate.left + column / scale;
      const wet = ease(0.62 * (speck(0.45 * x + offset, 0.45 * y + offset) + damp + 0.7));
      const height = grain * tooth(column, row);
      const frill = speck(5 * x + offset, 5 * y);
      const fleck = speck(6 * y + 70, 6 * x);

      const film = wash[cell + cellsAway(0.8 * frill + 0.3 * height)];
      let density = film > soaked[cell] ? film + 0.8 * tideLine * (film - soaked[cell]) : film;
      if (wet > 0) {
        const across = cellsAway(1.1 * grain * tooth(column + 99, row) + 2 * frill);
        const down = cellsAway(1.1 * grain * tooth(column, row + 99) + 2 * fleck);
        density += 0.9 * wet * (soaked[cell + across + down * columns] - density);
      }
      // A backrun: late water shoves pigment out to a frilled line.
      const front = cloud(0.55 * x + 3 * offset, 0.55 * y + offset) + 0.16 * frill - 0.95;
      const backrun =
        front < 0 ? 0.26 * ease(1 + 4 * front) : 0.52 * ease(1 - 12 * front) - 0.26 * ease(1 - 0.7 * front);
      density *= air * (1 + backrun);
      // Granulation shows most in thin washes.
      density *= 1 + 0.7 * (height + grain * fleck) * (0.045 + 0.0045 / (density + 0.04));

      // Thin lines melt where the paper was wet, and are found again where it was dry.
      const drawn = line[cell] * air * (1 - 0.5 * wet * wet * ease(1.7 - 1.4 * line[cell]));
      const beneath = density + drawn;
      const held = 1 / Math.sqrt(1 + SATURATION * beneath * beneath);
      const dotted = dots[cell] * air;
      bytes[4 * cell] = encode(density * held);
      bytes[4 * cell + 1] = encode(drawn * held);
      bytes[4 * cell + 2] = encode((dotted * held) / Math.sqrt(1 + SATURATION * dotted * dotted));
      bytes[4 * cell + 3] = 255 * cover[cell];
    }
  }
  return bytes;
}
