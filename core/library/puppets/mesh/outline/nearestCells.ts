export interface Nearness {
  /** For each cell, the index of the nearest marked one, and how far that is. */
  readonly nearest: Int32Array;
  readonly distance: Float32Array;
}

const NONE = -1e5;

/** The exact Euclidean distance transform: down the columns, then the lower envelope of parabolas along each row. */
export function nearestCells(marked: Uint8Array, width: number): Nearness {
  const height = marked.length / width;
  const rows = new Int32Array(marked.length);
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) rows[cell] = marked[cell] ? y : y ? rows[cell - width] : NONE;
  }
  for (let y = height - 2; y >= 0; y--) {
    for (let cell = y * width; cell < (y + 1) * width; cell++) {
      if (Math.abs(rows[cell + width] - y) < y - rows[cell]) rows[cell] = rows[cell + width];
    }
  }

  const [nearest, distance] = [new Int32Array(marked.length), new Float32Array(marked.length).fill(Infinity)];
  const [columns, starts, lifts] = [new Int32Array(width), new Float64Array(width), new Float64Array(width)];
  for (let y = 0, first = 0; y < height; y++, first += width) {
    let count = 0;
    for (let x = 0; x < width; x++) {
      if (rows[first + x] === NONE) continue;
      const lift = (rows[first + x] - y) ** 2 + x * x;
      let start = -Infinity;
      for (; count; count--) {
        start = (lift - lifts[count - 1]) / (2 * (x - columns[count - 1]));
        if (start > starts[count - 1]) break;
      }
      columns[count] = x;
      lifts[count] = lift;
      starts[count++] = start;
    }
    for (let x = 0, lowest = 0; count && x < width; x++) {
      while (lowest + 1 < count && starts[lowest + 1] < x) lowest++;
      const column = columns[lowest];
      const row = rows[first + column];
      nearest[first + x] = row * width + column;
      distance[first + x] = Math.sqrt((x - column) ** 2 + (y - row) ** 2);
    }
  }
  return { nearest, distance };
}
