import { transformPoint } from '../../basics/math/affine';
import { frameExtent } from '../../basics/math/sheetSpace';
import { resolveParams } from '../../basics/params/resolve';
import type { NumberSpec, ParamSpecs, PathPoint } from '../../basics/params/spec';
import type { Polyline } from '../../basics/paths/polylines';
import { updateBeat } from '../../piece/edits/beatEdits';
import { tidy } from '../../piece/edits/change';
import type { Beat, Piece } from '../../piece/schema';
import { sheetNodes } from '../picking';
import type { Framing, View } from '../view';
import { framingOf, overrideParam, setParamIn } from './layoutEdits';
import { fitOf, markPath, type PointAddress } from './markPath';

/** The hardest press that can be set by hand. */
export const MAX_PRESSURE = 1.4;
const PLACES = 4;
const PRESSURE_PLACES = 2;
/** A lone point has no extent of its own, and is given this many radii. */
const DAB_RADII = 10;
const FEWEST_POINTS = { line: 2, outline: 3, points: 0 };

/** Adding zero turns −0, which JSON cannot hold, into 0. */
export const rounded = (value: number, places = PLACES): number => Number(value.toFixed(places)) + 0;

/**
 * Changes a number at every moment, and in each of `frames` that has a value of its own. The first frame is the one in
 * view, which gets one if it needs it.
 */
function adjusted(
  beat: Beat,
  specs: ParamSpecs,
  frames: readonly Framing[],
  name: string,
  change: (value: number, frame: Framing) => number,
): Beat {
  const { min, max } = specs[name] as NumberSpec;
  const next = (value: unknown, frame: Framing): number => tidy(rounded(change(value as number, frame)), min, max);
  const keys = beat.keys?.[name];
  if (keys?.length) {
    return {
      ...beat,
      keys: { ...beat.keys, [name]: keys.map((key) => ({ ...key, value: next(key.value, frames[0]) })) },
    };
  }
  const isOwn = ({ layout }: Framing): boolean => layout === undefined || beat.layouts?.[layout]?.[name] !== undefined;
  const isApart = frames.every(({ layout }) => layout !== undefined);
  // The main frame goes first, since a layout stores only what differs from it.
  return frames
    .filter((frame, index) => !index || isOwn(frame))
    .sort((a, b) => Number(a.layout !== undefined) - Number(b.layout !== undefined))
    .reduce((result, frame) => {
      const value = next(resolveParams(specs, beat, 0, frame.layout)[name], frame);
      if (isApart && !specs[name].isPlacement) return overrideParam(result, frame.layout!, name, value);
      return setParamIn(result, specs, name, value, { time: 0, layout: frame.layout });
    }, beat);
}

/** The frame in view, then the others that show the same path as it does. */
function framesSharing(piece: Piece, beat: Beat, param: string, view: View): Framing[] {
  const hasOwn = (layout?: string): boolean => layout !== undefined && beat.layouts?.[layout]?.[param] !== undefined;
  const others = [undefined, ...Object.keys(piece.layouts ?? {})].filter(
    (layout) => layout !== view.layout && !hasOwn(layout) && !hasOwn(view.layout),
  );
  return [view, ...others.map((layout) => framingOf(piece, layout))];
}

/**
 * Gives a mark new points, in its present mark space. A gesture fits its path to its size, so the mark's place, size
 * and width are changed to match: every point lands where it was put, and the line stays as wide as it was.
 */
export function setPath(piece: Piece, id: string, view: View, runs: readonly Polyline[]): Piece {
  const [mark] = sheetNodes(piece, view, [id]);
  const kind = mark?.gesture.path;
  if (!kind) return piece;
  const { facts, gesture } = mark;
  const girth = kind.girth?.of(facts) ?? 0;
  const fit = kind.shape === 'points' ? { centre: [0, 0] as const, extent: 1 } : fitOf(runs);
  const extent = fit.extent || DAB_RADII * girth || 1;
  const stored = runs.map((run) =>
    run.map(([x, y, pressure]): PathPoint => {
      const place = [rounded((x - fit.centre[0]) / extent), rounded((y - fit.centre[1]) / extent)] as const;
      return pressure === undefined ? place : [...place, rounded(tidy(pressure, 0, MAX_PRESSURE), PRESSURE_PLACES)];
    }),
  );
  let beat = setParamIn(mark.beat, gesture.params, kind.param, stored.length === 1 ? stored[0] : stored, view);
  const frames = framesSharing(piece, beat, kind.param, view);
  const adjust = (name: string, change: (value: number, frame: Framing) => number): void => {
    beat = adjusted(beat, gesture.params, frames, name, change);
  };
  const shiftIn = (frame: Framing, axis: number): number => {
    const [{ toSheet }] = sheetNodes(piece, { ...frame, time: view.time }, [id]);
    return (
      (transformPoint(toSheet, fit.centre)[axis] - toSheet[4 + axis]) / frameExtent(frame.width / frame.height)[axis]
    );
  };
  adjust('x', (x, frame) => x + shiftIn(frame, 0));
  adjust('y', (y, frame) => y + shiftIn(frame, 1));
  const span = kind.span ? (facts.params[kind.span] as number) : 1;
  adjust(kind.span ?? 'size', (value) => (value * extent) / span);
  if (kind.girth) {
    const path = resolveParams(gesture.params, beat, mark.age, view.layout)[kind.param];
    const now = extent * kind.girth.of({ ...facts, params: { ...facts.params, [kind.param]: path } });
    adjust(kind.girth.param, (value) => (value * girth) / now);
  }
  return updateBeat(piece, id, { layouts: undefined, ...beat });
}

/** Takes `count` points out of a mark's path at an address, and puts others there. A line keeps two at least. */
export function splicePath(
  piece: Piece,
  id: string,
  view: View,
  { run, index }: PointAddress,
  count: number,
  ...points: PathPoint[]
): Piece {
  const [mark] = sheetNodes(piece, view, [id]);
  const path = mark && markPath(mark);
  if (!path?.runs[run]) return piece;
  const changed = path.runs[run].toSpliced(index, count, ...points);
  const isTooShort = points.length < count && changed.length < FEWEST_POINTS[path.shape];
  if (isTooShort && path.runs.length === 1) return piece;
  return setPath(piece, id, view, path.runs.toSpliced(run, 1, ...(isTooShort ? [] : [changed])));
}
