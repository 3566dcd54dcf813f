import { padRect, placement, type Rect, transformRect, unionOf } from '../../basics/math/affine';
import { SHEET_PIXELS } from '../../basics/math/sheetSpace';
import { boxRound, CELL_PIXELS, KEYS_PER_SECOND } from '../../materials/wetSheet/cells';
import { SHEET_MARGIN, simulate } from '../../materials/wetSheet/simulate';
import type { WetMark } from '../../materials/wetSheet/Source';
import { LONGEST_DRIP } from '../../scene/pools';
import type { MarkToMix } from '../baking/requests';
import type { Mixing } from '../painting/Mixings';
import { Prober } from './Prober';

/** A pool that would take more cells than this gets larger ones. */
const MOST_CELLS = 1.3e6;
/** In square sheet units, and sheet units: a mark that wets more than this is simulated only this far round the others. */
const VAST = { area: 4, margin: 0.3 };

let prober: Prober | undefined;

function cellFor([left, top, right, bottom]: Rect): number {
  const finest = CELL_PIXELS / SHEET_PIXELS;
  const excess = ((right - left) * (bottom - top)) / finest ** 2 / MOST_CELLS;
  return finest * Math.SQRT2 ** Math.max(0, Math.ceil(Math.log2(excess)));
}

/** A mark that floods the frame would otherwise coarsen the cells of all that it meets. */
function trimmed(mark: MarkToMix, all: readonly MarkToMix[]): MarkToMix {
  const [left, top, right, bottom] = mark.wetted;
  if ((right - left) * (bottom - top) <= VAST.area || mark.tilt.some(Boolean)) return mark;
  const near = padRect(unionOf(all.flatMap((other) => (other === mark ? [] : [other.reached]))), VAST.margin);
  const wetted: Rect = [
    Math.max(left, near[0]),
    Math.max(top, near[1]),
    Math.min(right, near[2]),
    Math.min(bottom, near[3]),
  ];
  return wetted[0] < wetted[2] && wetted[1] < wetted[3] ? { ...mark, wetted, reached: wetted } : mark;
}

/** Runs one pool's wet sheet. A mark that could not be baked is left out. */
export function bakeMixing(all: readonly (MarkToMix | undefined)[]): Mixing {
  const baked = all.filter((mark) => mark !== undefined);
  const marks = baked.map((mark) => trimmed(mark, baked));
  if (!marks.length) return { cell: 1, marks: [] };
  const reached = unionOf(marks.map((mark) => mark.reached));
  const cell = cellFor(reached);
  const inCells = (rect: Rect): Rect => transformRect(placement(0, 0, 1 / cell), rect);
  const wetMarks = marks.map((mark): WetMark => {
    const keyAt = (age: number): number => (mark.begins + age) * KEYS_PER_SECOND;
    return {
      ...mark,
      box: boxRound(inCells(mark.wetted)),
      begins: keyAt(0),
      laid: keyAt(mark.probes[0].moment.duration),
      gone: keyAt(mark.goneAt),
      ends: keyAt(mark.mixedAt),
    };
  });
  if (!prober?.isWorking) prober = new Prober();
  const probing = prober.open(
    marks,
    wetMarks.map(({ box }) => box),
    cell,
  );
  try {
    const box = boxRound(inCells(reached), SHEET_MARGIN);
    const { paper } = marks[0].probes[0].moment;
    const lastKey = KEYS_PER_SECOND * Math.max(...marks.map(({ begins, seenUntil }) => begins + seenUntil));
    const mixed = simulate({
      box,
      paper,
      marks: wetMarks,
      lastKey,
      longestDrip: LONGEST_DRIP / cell,
      probe: probing.probe,
    });
    return { cell, marks: all.map((mark) => mark && mixed[baked.indexOf(mark)]) };
  } finally {
    probing.close();
  }
}
