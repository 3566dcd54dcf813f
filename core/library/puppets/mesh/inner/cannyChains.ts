import { boxBlur } from '../../../../basics/fields/blur';
import type { Point } from '../../../../basics/math/affine';
import type { Analysis } from '../analyse';
import { neighbourSteps } from '../outline/masks';

/** In levels of 255 to a cell, after the blur. An edge starts at the first and carries on down to the second. */
const [STRONG, WEAK] = [9, 4];
const TAN_EIGHTH = Math.tan(Math.PI / 8);
/** A chain tries to go straight on, and turns by no more than a right angle. */
const TURNS = [0, 1, 7, 2, 6];

/** How steep the colour is along the crest of each edge, and 0 off the crests. */
function crests({ colours, width }: Analysis): Float32Array {
  const cells = colours[0].length;
  const [steepness, across] = [new Float32Array(cells), new Int32Array(cells)];
  for (const colour of colours) {
    const soft = boxBlur(colour, width, 1, 2);
    for (let cell = width; cell < cells - width; cell++) {
      const dx = (soft[cell + 1] - soft[cell - 1]) / 2;
      const dy = (soft[cell + width] - soft[cell - width]) / 2;
      const steep = Math.sqrt(dx * dx + dy * dy);
      if (steep < WEAK || steep <= steepness[cell]) continue;
      steepness[cell] = steep;
      if (Math.abs(dy) < TAN_EIGHTH * Math.abs(dx)) across[cell] = 1;
      else across[cell] = Math.abs(dx) < TAN_EIGHTH * Math.abs(dy) ? width : width + Math.sign(dx * dy);
    }
  }
  return steepness.map((steep, cell) =>
    steep > steepness[cell - across[cell]] && steep >= steepness[cell + across[cell]] ? steep : 0,
  );
}

/** Canny's edges as lines of cells, the most telling first: the steepest and longest. */
export function cannyChains(analysis: Analysis): Point[][] {
  const { width } = analysis;
  const [left, steps] = [crests(analysis), neighbourSteps(width)];
  const seeds: number[] = [];
  for (let cell = 0; cell < left.length; cell++) if (left[cell] >= STRONG) seeds.push(cell);
  seeds.sort((a, b) => left[b] - left[a]);

  const chains: { cells: number[]; weight: number }[] = [];
  for (const seed of seeds) {
    if (!left[seed]) continue;
    const chain = { cells: [seed], weight: 0 };
    left[seed] = 0;
    for (let end = 0; end < 2; end++) {
      chain.cells.reverse();
      let [cell, way] = [seed, steps.findIndex((step) => left[seed + step]) as number | undefined];
      while (way !== undefined && way >= 0) {
        cell += steps[way];
        chain.cells.push(cell);
        chain.weight += left[cell];
        left[cell] = 0;
        way = TURNS.map((turn) => (way! + turn) % 8).find((next) => left[cell + steps[next]]);
      }
    }
    chains.push(chain);
  }
  return chains
    .sort((a, b) => b.weight - a.weight)
    .map(({ cells }) => cells.map((cell) => [(cell % width) + 0.5, Math.floor(cell / width) + 0.5]));
}
