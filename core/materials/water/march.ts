import { neighbourOffsets } from './cellGrid';

/** The level of a cell that no front has reached. */
export const UNREACHED = 1e4;

const BUCKETS_PER_LEVEL = 4;
/** A cell is queued again only for a gain this large, which bounds the queue. */
const LEAST_GAIN = 0.02;
const ENTRIES_PER_CELL = 5;

/**
 * Fast marching with a bucket queue. Fronts start wherever `level` is under `limit`, and spend `resistance` to cross a
 * cell. Lowers `level` in place, and returns the cells in the order that they were reached.
 */
export function march(level: Float32Array, resistance: Float32Array, width: number, limit: number): Int32Array {
  const cells = level.length;
  const around = neighbourOffsets(width);
  let lowest = limit;
  for (let i = 0; i < cells; i++) if (level[i] < lowest) lowest = level[i];
  const heads = new Int32Array(Math.ceil((limit - lowest) * BUCKETS_PER_LEVEL) + 2);
  const entryCell = new Int32Array(ENTRIES_PER_CELL * cells);
  const entryNext = new Int32Array(ENTRIES_PER_CELL * cells);
  const order = new Int32Array(cells);
  const done = new Uint8Array(cells).fill(1, 0, width).fill(1, cells - width);
  for (let i = width; i < cells; i += width) done[i] = done[i - 1] = 1;

  let [entries, reached, bucket] = [0, 0, 0];
  const queue = (cell: number, value: number): void => {
    const into = Math.max(bucket, ((value - lowest) * BUCKETS_PER_LEVEL) | 0);
    level[cell] = value;
    entryCell[++entries] = cell;
    entryNext[entries] = heads[into];
    heads[into] = entries;
  };
  for (let i = 0; i < cells; i++) if (level[i] < limit) queue(i, level[i]);

  while (bucket < heads.length) {
    const entry = heads[bucket];
    if (!entry) {
      bucket++;
      continue;
    }
    const cell = entryCell[entry];
    heads[bucket] = entryNext[entry];
    if (done[cell]) continue;
    done[cell] = 1;
    order[reached++] = cell;
    for (let side = 0; side < 8; side++) {
      const next = cell + around[side];
      if (done[next]) continue;
      const cost = resistance[next];
      // Diagonal hops let thin, slanted fibres conduct.
      let value = level[cell] + Math.SQRT1_2 * (cost + resistance[cell]);
      if (side < 4) {
        // The eikonal update keeps fronts round; graph distance alone grows octagons.
        const across = Math.min(level[next - 1], level[next + 1]);
        const down = Math.min(level[next - width], level[next + width]);
        const gap = across - down;
        value =
          Math.abs(gap) < cost
            ? (across + down + Math.sqrt(2 * cost * cost - gap * gap)) / 2
            : Math.min(across, down) + cost;
      }
      if (value < level[next] - LEAST_GAIN && value < limit) queue(next, value);
    }
  }
  return order.subarray(0, reached);
}
