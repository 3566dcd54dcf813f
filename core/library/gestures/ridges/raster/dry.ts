import { boxBlur } from '../../../../basics/fields/blur';
import { clamp } from '../../../../basics/math/scalar';
import { ease, speck, tooth } from '../sketch/grain';
import type { Raster } from './Raster';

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
/** No ink creeps further, in sketch pixels. */
export const CREEP_REACH = 16;

const SOAK_PIXELS = 5;
const FURTHEST_FIBRE = 7;
/** This much is taken off every wash, which ends its invisible skirts and so leaves less to draw. */
const FAINTEST = 0.003;
/** Blacks level off softly, which keeps brushwork in them. */
const SATURATION = 0.36;

/** Square roots spend the eight bits on pale washes, where bands would show. */
function encode(density: number): number {
  return density > 0 ? Math.min(255, 255 * Math.sqrt(density / DENSEST) + 0.5) : 0;
}

/** The wet ink, and a little of every line, spread evenly round where it was laid. One value to a block of cells. */
function soak({ columns, rows, scale, ink: { wash, line } }: Raster): Float32Array {
  const loose = new Float32Array((columns * rows) / 4);
  for (let row = 0, block = 0; row < rows; row += 2) {
    for (let cell = row * columns, end = cell + columns; cell < end; cell += 2, block++) {
      const opposite = cell + columns + 1;
      loose[block] = 0.5 * (wash[cell] + wash[opposite]) + 0.125 * Math.min(2, line[cell] + line[opposite]);
    }
  }
  return boxBlur(loose, columns / 2, Math.round((SOAK_PIXELS * scale) / 2 - 0.25));
}

/** Lets wet ink creep into the fibres and dry. Gives four bytes a cell: wash, line, dots and cover. */
export function dry(raster: Raster, { damp, air, tideLine, offset }: Drying): Uint8Array {
  const { columns, rows, scale, grain, cover } = raster;
  const { wash, line, dots } = raster.ink;
  const soaked = soak(raster);
  const bytes = new Uint8Array(4 * columns * rows);
  const margin = Math.ceil(FURTHEST_FIBRE * scale) + 1;
  const cellsAway = (pixels: number): number =>
    ((clamp(pixels, -FURTHEST_FIBRE, FURTHEST_FIBRE) * scale + margin + 0.5) | 0) - margin;

  for (let row = margin; row < rows - margin; row++) {
    const y = raster.top + row / scale;
    for (let column = margin, cell = row * columns + margin; column < columns - margin; column++, cell++) {
      const around = soaked[raster.blockOf(column, row)];
      if (around * air < 0.4 * FAINTEST && dots[cell] === 0) continue;
      const x = raster.left + column / scale;
      const wet = ease(0.62 * (speck(0.45 * x + offset, 0.45 * y + offset) + damp + 0.7));
      const height = grain * tooth(column, row);
      const frill = speck(5 * x + offset, 5 * y);
      const fleck = speck(6 * y + 70, 6 * x);

      const film = wash[cell + cellsAway(0.8 * frill + 0.3 * height)];
      let density = film > around ? film + 0.8 * tideLine * (film - around) : film;
      if (wet > 0) {
        const across = cellsAway(1.1 * grain * tooth(column + 99, row) + 2 * frill);
        const down = cellsAway(1.1 * grain * tooth(column, row + 99) + 2 * fleck);
        density += 0.9 * wet * (soaked[raster.blockOf(column + across, row + down)] - density);
      }
      // A backrun: late water shoves pigment out to a frilled line.
      const front = speck(0.5 * x + 3 * offset, 0.4 * y + offset) + 0.14 * frill - 1.3;
      const backrun = front < 0 ? 0.2 * ease(1 + 4 * front) : 0.4 * ease(1 - 9 * front) - 0.2 * ease(1 - 0.7 * front);
      density *= air * (1 + backrun);
      // Granulation shows most in thin washes.
      density *= 1 + 0.7 * (height + grain * fleck) * (0.045 + 0.0045 / (density + 0.04));

      // Thin lines melt where the paper was wet, and are found again where it was dry.
      const drawn = line[cell] * air * (1 - 0.5 * wet * wet * ease(1.7 - 1.4 * line[cell]));
      const beneath = density + drawn;
      const held = 1 / Math.sqrt(1 + SATURATION * beneath * beneath);
      const dotted = dots[cell] * air;
      bytes[4 * cell] = encode(density * held - FAINTEST);
      bytes[4 * cell + 1] = encode(drawn * held);
      bytes[4 * cell + 2] = encode((dotted * held) / Math.sqrt(1 + SATURATION * dotted * dotted));
      bytes[4 * cell + 3] = 255 * cover[cell];
    }
  }
  return bytes;
}
