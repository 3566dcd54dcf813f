import type { Glow, Line, Size, Stamp } from './Drawing';

type Loose = Line | Glow | Stamp;
type Box = readonly [left: number, top: number, right: number, bottom: number];

function boxOf(mark: Loose): Box {
  if (mark.kind === 'line') {
    const { points } = mark;
    const reach = mark.width * (mark.pressures ? Math.max(...mark.pressures) : 1);
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (let i = 0; i < points.length; i += 2) {
      left = Math.min(left, points[i]);
      right = Math.max(right, points[i]);
      top = Math.min(top, points[i + 1]);
      bottom = Math.max(bottom, points[i + 1]);
    }
    return [left - reach, top - reach, right + reach, bottom + reach];
  }
  const [a, b, c, d, x, y] = mark.matrix;
  const [u, v] = mark.kind === 'stamp' ? mark.motif.reach : [1, 1];
  const across = Math.abs(a * u) + Math.abs(c * v);
  const down = Math.abs(b * u) + Math.abs(d * v);
  return [x - across, y - down, x + across, y + down];
}

function moved(mark: Loose, dx: number, dy: number): Loose {
  if (!dx && !dy) return mark;
  if (mark.kind === 'line') return { ...mark, points: mark.points.map((value, i) => value + (i % 2 ? dy : dx)) };
  const [a, b, c, d, x, y] = mark.matrix;
  return { ...mark, matrix: [a, b, c, d, x + dx, y + dy] };
}

/** Brings whatever leaves by one edge back in by the other, so that the marks tile. A blur needs a `margin`. */
export function wrapped<Kind extends Loose>(marks: readonly Kind[], { width, height }: Size, margin = 2): Kind[] {
  const copies: Loose[] = [];
  for (const mark of marks) {
    const [left, top, right, bottom] = boxOf(mark);
    for (let row = Math.ceil((-margin - bottom) / height); top + row * height < height + margin; row++)
      for (let column = Math.ceil((-margin - right) / width); left + column * width < width + margin; column++)
        copies.push(moved(mark, column * width, row * height));
  }
  return copies as Kind[];
}
