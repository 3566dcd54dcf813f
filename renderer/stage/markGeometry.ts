import {
  type Affine,
  findBeat,
  findGesture,
  invert,
  type Piece,
  type Point,
  resolveParams,
  setParam,
  shotAt,
  transformPoint,
  updateBeat,
} from '@moyun/core';
import { markOutline } from '@moyun/core/picture';
import type { Edit } from '../document/documentStore';

/** How far a mark is moved to see how the camera carries that to the screen. */
const PROBE = 0.05;

/** The corners of a mark's box as shares of the frame, if it is in the shot on screen. */
export function outlineAt(piece: Piece, id: string, time: number): readonly Point[] | undefined {
  return markOutline(piece, id, { time, width: piece.width, height: piece.height });
}

const cross = (from: Point, a: Point, b: Point): number =>
  (a[0] - from[0]) * (b[1] - from[1]) - (a[1] - from[1]) * (b[0] - from[0]);

function contains(corners: readonly Point[], point: Point): boolean {
  const sides = corners.map((corner, index) => cross(corner, corners[(index + 1) % corners.length], point));
  return sides.every((side) => side >= 0) || sides.every((side) => side <= 0);
}

/** The smallest mark under a point, so that one inside another's box can be reached. */
export function markAt(piece: Piece, time: number, point: Point, selectedId?: string): string | undefined {
  const { shot, start } = shotAt(piece, time);
  const hits = shot.beats.toReversed().flatMap((beat) => {
    const gesture = findGesture(beat.gesture);
    const isShown = beat.start <= time - start || gesture?.standsReady?.(resolveParams(gesture.params, beat));
    const corners = (isShown || beat.id === selectedId) && outlineAt(piece, beat.id, time);
    return corners && contains(corners, point)
      ? { id: beat.id, area: Math.abs(cross(corners[0], corners[1], corners[2])) }
      : [];
  });
  return hits.sort((a, b) => a.area - b.area)[0]?.id;
}

type Placement = Record<'x' | 'y' | 'size', number>;

/** Changes where a mark lies at `time`, by its keys if it has them. */
function place(id: string, time: number, change: (now: Placement) => Partial<Placement>): Edit {
  return (piece) => {
    const found = findBeat(piece, id);
    const specs = found && findGesture(found.beat.gesture)?.params;
    if (!found || !specs) return piece;
    const beatTime = time - found.start - found.beat.start;
    const wanted = Object.entries(change(resolveParams(specs, found.beat, beatTime)));
    return updateBeat(piece, id, (beat) =>
      wanted.reduce((result, [name, value]) => setParam(result, specs, name, Number(value.toFixed(3)), beatTime), beat),
    );
  };
}

/** Gives the edit that carries a mark a distance across the frame, whatever the camera is doing. */
export function markMover(piece: Piece, id: string, time: number): (offset: Point) => Edit {
  const moved = ([dx, dy]: Point): Edit => place(id, time, ({ x, y }) => ({ x: x + dx, y: y + dy }));
  const cornerAfter = (offset: Point): Point => outlineAt(moved(offset)(piece), id, time)?.[0] ?? offset;
  const [origin, across, down] = [cornerAfter([0, 0]), cornerAfter([PROBE, 0]), cornerAfter([0, PROBE])];
  const slope = (to: Point): Point => [(to[0] - origin[0]) / PROBE, (to[1] - origin[1]) / PROBE];
  const toSheet: Affine = invert([...slope(across), ...slope(down), 0, 0]);
  // A camera that follows this very mark can hold it still on screen.
  return (offset) => moved(toSheet.every(Number.isFinite) ? transformPoint(toSheet, offset) : offset);
}

export function scaleMark(id: string, time: number, factor: number): Edit {
  return place(id, time, ({ size }) => ({ size: size * factor }));
}
