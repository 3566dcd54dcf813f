import type { Point, Rect } from '../math/affine';
import { length, mix } from '../math/scalar';
import type { PathPoint } from '../params/spec';
import { lineLength, type Polyline } from './polylines';

/** The shares of a segment at which it enters and leaves a box. It misses if the first is the greater. */
function crossing(from: PathPoint, to: PathPoint, box: Rect): [enter: number, leave: number] {
  let [enter, leave] = [0, 1];
  for (const axis of [0, 1] as const) {
    const span = to[axis] - from[axis];
    if (!span && (from[axis] < box[axis] || from[axis] > box[axis + 2])) return [1, 0];
    if (!span) continue;
    const shares = [box[axis], box[axis + 2]].map((edge) => (edge - from[axis]) / span);
    [enter, leave] = [Math.max(enter, Math.min(...shares)), Math.min(leave, Math.max(...shares))];
  }
  return [enter, leave];
}

/** The parts of a line that lie within a box and pass a test, which is made at every `step`. */
export function clipLine(line: Polyline, box: Rect, step: number, shows: (point: Point) => boolean): Polyline[] {
  const parts: Point[][] = [];
  let open: Point[] | undefined;
  let isWhole = true;
  const lift = (): void => void ([open, isWhole] = [undefined, false]);
  for (let i = 1; i < line.length; i++) {
    const [from, to] = [line[i - 1], line[i]];
    const [enter, leave] = crossing(from, to, box);
    if (enter > 0) lift();
    if (enter > leave) continue;
    const count = Math.ceil((length(to[0] - from[0], to[1] - from[1]) * (leave - enter)) / step) || 1;
    let corners = open?.length ?? 0;
    for (let sample = 0; sample <= count; sample++) {
      const share = mix(enter, leave, sample / count);
      const point: Point = [mix(from[0], to[0], share), mix(from[1], to[1], share)];
      if (!shows(point)) lift();
      else if (open) open[corners] = point;
      else {
        parts.push((open = [point]));
        corners = 1;
      }
    }
    if (leave < 1) lift();
  }
  if (isWhole) return [line];
  // A loop is not broken where it happens to start.
  const [first, last] = [line[0], line.at(-1)!];
  const isOnStart = ([x, y]: PathPoint): boolean => length(x - first[0], y - first[1]) < step / 2;
  if (parts.length > 1 && open && isOnStart(last) && isOnStart(parts[0][0]))
    parts[0] = parts.pop()!.concat(parts[0].slice(1));
  return parts.filter((part) => lineLength(part) > step);
}
