import type { Rect } from '../../../basics/math/affine';
import type { TextureMark, Size } from './Drawing';

function boxRound(points: readonly number[], reach: number): Rect {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (let i = 0; i < points.length; i += 2) {
    left = Math.min(left, points[i]);
    right = Math.max(right, points[i]);
    top = Math.min(top, points[i + 1]);
    bottom = Math.max(bottom, points[i + 1]);
  }
  return [left - reach, top - reach, right + reach, bottom + reach];
}

function boxOf(mark: TextureMark): Rect {
  if (mark.kind === 'line')
    return boxRound(mark.points, mark.width * (mark.pressures ? Math.max(...mark.pressures) : 1));
  if (mark.kind === 'area') return boxRound(mark.loops[0], 0);
  const [a, b, c, d, x, y] = mark.matrix;
  const [u, v] = mark.kind === 'stamp' ? mark.motif.reach : [1, 1];
  const across = Math.abs(a * u) + Math.abs(c * v);
  const down = Math.abs(b * u) + Math.abs(d * v);
  return [x - across, y - down, x + across, y + down];
}

function moved(mark: TextureMark, dx: number, dy: number): TextureMark {
  const shift = (points: readonly number[]): number[] => points.map((value, i) => value + (i % 2 ? dy : dx));
  if (mark.kind === 'line') return { ...mark, points: shift(mark.points) };
  if (mark.kind === 'area') return { ...mark, loops: mark.loops.map(shift) };
  const [a, b, c, d, x, y] = mark.matrix;
  return { ...mark, matrix: [a, b, c, d, x + dx, y + dy] };
}

/**
 * Brings whatever leaves by one edge back in by the other, so that the marks tile. A blur needs a `margin`.
 * An area's first loop must hold its others.
 */
export function wrapped<Kind extends TextureMark>(marks: readonly Kind[], { width, height }: Size, margin = 2): Kind[] {
  const copies: TextureMark[] = [];
  for (const mark of marks) {
    const [left, top, right, bottom] = boxOf(mark);
    for (let row = Math.ceil((-margin - bottom) / height); top + row * height < height + margin; row++)
      for (let column = Math.ceil((-margin - right) / width); left + column * width < width + margin; column++)
        copies.push(row || column ? moved(mark, column * width, row * height) : mark);
  }
  return copies as Kind[];
}
