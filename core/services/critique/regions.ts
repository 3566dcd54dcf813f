/** Pixels in touching cells of this share of the shorter side are one region, which joins up a dry brush's lanes. */
const CELL_SHARE = 1 / 36;

/** The areas, in pixels, of the separate regions of a mask, largest first. */
export function regionAreas(mask: Uint8Array, width: number, height: number): number[] {
  const cell = Math.max(1, Math.round(CELL_SHARE * Math.min(width, height)));
  // A spare column keeps the end of one row from touching the start of the next.
  const columns = Math.ceil(width / cell) + 1;
  const counts = new Uint32Array(columns * Math.ceil(height / cell));
  for (let pixel = 0; pixel < mask.length; pixel++) {
    counts[Math.floor(pixel / width / cell) * columns + Math.floor((pixel % width) / cell)] += mask[pixel];
  }
  const neighbours = [-columns, 0, columns].flatMap((row) => [row - 1, row, row + 1]);
  const areas: number[] = [];
  for (let first = 0; first < counts.length; first++) {
    let area = 0;
    for (const waiting = [first]; waiting.length > 0;) {
      const at = waiting.pop()!;
      if (!counts[at]) continue;
      area += counts[at];
      counts[at] = 0;
      waiting.push(...neighbours.map((step) => at + step));
    }
    if (area > 0) areas.push(area);
  }
  return areas.sort((a, b) => b - a);
}
