import type { Field } from './Field';

/** A point that adds less area than this to its loop is dropped. */
const NEGLIGIBLE_AREA = 0.6;

/** How many of the levels lie at or below each value. The border counts as below them all, which closes every loop. */
function rank({ values, columns, rows }: Field, levels: readonly number[]): Uint16Array {
  const ranks = new Uint16Array(values.length);
  let count = 0;
  for (let row = 1; row < rows - 1; row++)
    for (let i = row * columns + 1; i < (row + 1) * columns - 1; i++) {
      while (count < levels.length && levels[count] <= values[i]) count++;
      while (count > 0 && levels[count - 1] > values[i]) count--;
      ranks[i] = count;
    }
  return ranks;
}

function extend(loop: number[], x: number, y: number): void {
  const end = loop.length;
  const [fromX, fromY] = [loop[end - 4], loop[end - 3]];
  if (
    end >= 4 &&
    Math.abs((loop[end - 2] - fromX) * (y - fromY) - (loop[end - 1] - fromY) * (x - fromX)) < NEGLIGIBLE_AREA
  ) {
    loop[end - 2] = x;
    loop[end - 1] = y;
  } else loop.push(x, y);
}

/** For each of some rising levels, the loops round the parts of a field that reach it (marching squares). */
export function contours(field: Field, levels: readonly number[]): number[][][] {
  const { values, columns } = field;
  const ranks = rank(field, levels);
  // Every loop somewhere has its inside just right of its outside: those places start the walks.
  const starts = levels.map((): number[] => []);
  for (let i = 1; i < ranks.length; i++)
    for (let level = ranks[i - 1]; level < ranks[i]; level++) starts[level].push(i);
  const walked = new Uint16Array(ranks.length);

  function walk(start: number, level: number): number[] {
    const loop: number[] = [];
    let inside = start;
    // The step from the point inside to the one outside.
    let dx = -1;
    let dy = 0;
    do {
      const outside = inside + dx + dy * columns;
      if (dx < 0) walked[inside] = level + 1;
      const isBorder = values[outside] >= levels[level];
      const share = isBorder ? 1 : (values[inside] - levels[level]) / (values[inside] - values[outside]);
      extend(loop, field.xOf((inside % columns) + dx * share), field.yOf(((inside / columns) | 0) + dy * share));
      const ahead = dx * columns - dy;
      const turned = dx;
      if (ranks[inside + ahead] <= level) {
        dx = -dy;
        dy = turned;
      } else if (ranks[outside + ahead] > level) {
        inside = outside + ahead;
        dx = dy;
        dy = -turned;
      } else inside += ahead;
    } while (inside !== start || dx >= 0);
    return loop;
  }

  return starts.map((places, level) => {
    const loops: number[][] = [];
    for (const start of places) if (walked[start] !== level + 1) loops.push(walk(start, level));
    return loops.filter((loop) => loop.length >= 6);
  });
}
