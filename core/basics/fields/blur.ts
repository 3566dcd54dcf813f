function blurRows(source: Float32Array, into: Float32Array, width: number, radius: number): void {
  for (let row = 0; row < source.length; row += width) {
    let sum = 0;
    for (let x = -radius; x <= radius; x++) sum += source[row + (((x % width) + width) % width)];
    let entering = (radius + 1) % width;
    let leaving = (width - (radius % width)) % width;
    for (let x = 0; x < width; x++) {
      into[row + x] = sum;
      sum += source[row + entering] - source[row + leaving];
      if (++entering === width) entering = 0;
      if (++leaving === width) leaving = 0;
    }
  }
}

/** A box blur that wraps round the edges: a tile stays seamless, and a mark needs an empty margin. */
export function boxBlur(field: Float32Array, width: number, radius: number, passes = 1): Float32Array {
  const height = field.length / width;
  const rowAt = (y: number): number => (((y % height) + height) % height) * width;
  const weight = 1 / (2 * radius + 1) ** 2;
  const rows = new Float32Array(field.length);
  const blurred = new Float32Array(field.length);
  for (let pass = 0; pass < passes; pass++) {
    blurRows(pass ? blurred : field, rows, width, radius);
    const sums = new Float64Array(width);
    for (let y = -radius; y <= radius; y++) for (let x = 0, i = rowAt(y); x < width; x++) sums[x] += rows[i + x];
    for (let y = 0; y < height; y++) {
      const entering = rowAt(y + radius + 1);
      const leaving = rowAt(y - radius);
      for (let x = 0, row = y * width; x < width; x++) {
        blurred[row + x] = sums[x] * weight;
        sums[x] += rows[entering + x] - rows[leaving + x];
      }
    }
  }
  return blurred;
}
