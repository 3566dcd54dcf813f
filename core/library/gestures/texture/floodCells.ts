import { spreadNearest } from '../../../basics/fields/spreadNearest';

/** For each pixel, of the space between lines that it lies in or beside. */
export interface Cells {
  readonly tone: Float32Array;
  /** When the lines round it have closed. */
  readonly closed: Float32Array;
}

/** Finds the spaces that `isOpen` pixels make. `toneAt` is asked for the middle of each, in shares of the side. */
export function floodCells(
  side: number,
  isOpen: (pixel: number) => boolean,
  clock: Float32Array,
  toneAt: (x: number, y: number) => number,
): Cells {
  const [tone, closed, isFlooded] = [0, 1, 2].map(() => new Float32Array(side * side));
  const queue = new Int32Array(side * side);
  for (let first = 0; first < queue.length; first++) {
    if (isFlooded[first] || !isOpen(first)) continue;
    let [count, sumX, sumY, latest] = [0, 0, 0, 0];
    const reach = (pixel: number): void => {
      if (isFlooded[pixel] !== 0) return;
      if (!isOpen(pixel)) return void (latest = Math.max(latest, clock[pixel] ?? 0));
      isFlooded[pixel] = 1;
      queue[count++] = pixel;
    };
    reach(first);
    for (let next = 0; next < count; next++) {
      const pixel = queue[next];
      sumX += pixel % side;
      sumY += Math.floor(pixel / side);
      reach(pixel - 1);
      reach(pixel + 1);
      reach(pixel - side);
      reach(pixel + side);
    }
    const value = toneAt(sumX / count / side, sumY / count / side);
    for (let next = 0; next < count; next++) {
      tone[queue[next]] = value;
      closed[queue[next]] = latest;
    }
  }
  spreadNearest(tone, isFlooded, side);
  spreadNearest(closed, isFlooded, side);
  return { tone, closed };
}
