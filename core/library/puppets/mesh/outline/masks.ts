// Masks hold 0 or 1 for each cell. Marked cells join at their corners, and clear ones only along their sides.
import { type Nearness, nearestCells } from './nearestCells';

/** Growth takes cells in rings this far apart. */
const RING = 0.5;
/** Two shores face each other when the ways to them differ by more than this cosine says. */
const FACING = -0.75;
/** A gap whose middle is nearer than this to its shores is a pit in the edge, and no notch. */
const LEAST_HALF_GAP = 1.5;

/** Clockwise from the one above, so that the even ones share a side. */
export const neighbourSteps = (width: number): number[] => [
  -width,
  1 - width,
  1,
  width + 1,
  width,
  width - 1,
  -1,
  -width - 1,
];

/** Whether marking a cell keeps every island and hole, by the pattern of its neighbours (Yokoi's number is 1). */
const KEEPS_TOPOLOGY = Uint8Array.from({ length: 256 }, (_, pattern) => {
  const isClear = (place: number): boolean => !((pattern >> (place % 8)) & 1);
  return Number([0, 2, 4, 6].filter((side) => isClear(side) && !(isClear(side + 1) && isClear(side + 2))).length === 1);
});

/** Flips each patch of cells that hold `value`, if `isSmall` says so of it. */
export function flipPatches(
  mask: Uint8Array,
  width: number,
  value: 0 | 1,
  isSmall: (cells: Int32Array) => boolean,
): void {
  const steps = neighbourSteps(width).filter((_, place) => value || place % 2 === 0);
  const [seen, patch] = [new Uint8Array(mask.length), new Int32Array(mask.length)];
  for (let seed = 0; seed < mask.length; seed++) {
    if (seen[seed] || mask[seed] !== value) continue;
    let count = 0;
    seen[(patch[count++] = seed)] = 1;
    for (let at = 0; at < count; at++) {
      for (let side = 0; side < steps.length; side++) {
        const cell = patch[at] + steps[side];
        if (cell >= 0 && cell < mask.length && mask[cell] === value && !seen[cell]) seen[(patch[count++] = cell)] = 1;
      }
    }
    const cells = patch.subarray(0, count);
    if (isSmall(cells)) for (const cell of cells) mask[cell] = 1 - value;
  }
}

/** Fills every gap that a disc of this radius cannot enter. */
export function closeGaps(mask: Uint8Array, width: number, radius: number): Uint8Array {
  const toInk = nearestCells(mask, width).distance;
  const toOpen = nearestCells(
    mask.map((_, cell) => Number(toInk[cell] > radius)),
    width,
  ).distance;
  return mask.map((marked, cell) => marked | Number(toOpen[cell] > radius));
}

/** The cells along the middle of each gap and notch. */
export function gapMiddles({ nearest, distance }: Nearness, width: number, reach: number): Uint8Array {
  const middles = new Uint8Array(distance.length);
  const way = (cell: number): [number, number] => [
    (nearest[cell] % width) - (cell % width),
    Math.floor(nearest[cell] / width) - Math.floor(cell / width),
  ];
  for (let cell = width; cell < distance.length - width; cell++) {
    if (distance[cell] < LEAST_HALF_GAP || distance[cell] > reach) continue;
    const [x, y] = way(cell);
    for (const other of [cell - 1, cell + 1, cell - width, cell + width]) {
      if (distance[other] > distance[cell]) continue;
      const [otherX, otherY] = way(other);
      if (x * otherX + y * otherY < FACING * distance[cell] * distance[other]) middles[cell] = 1;
    }
  }
  return middles;
}

/** Grows a mask over the cells that `mayTake` allows, nearest first, without joining islands or filling holes. */
export function grown(
  mask: Uint8Array,
  width: number,
  distance: Float32Array,
  mayTake: (cell: number) => boolean,
): Uint8Array {
  const [result, steps, rings] = [mask.slice(), neighbourSteps(width), [] as number[][]];
  for (let cell = 0; cell < mask.length; cell++) {
    if (!mask[cell] && mayTake(cell)) (rings[Math.floor(distance[cell] / RING)] ??= []).push(cell);
  }
  const staysClear = (cell: number): boolean => {
    let pattern = 0;
    for (let place = 0; place < 8; place++) pattern |= result[cell + steps[place]] << place;
    return !(result[cell] = KEEPS_TOPOLOGY[pattern]);
  };
  // A cell that cannot be taken yet often can once the rest of its ring has been.
  rings.forEach((ring) => ring.filter(staysClear).reverse().filter(staysClear).filter(staysClear));
  return result;
}
