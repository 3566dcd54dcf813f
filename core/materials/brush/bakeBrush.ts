import { shortRuns } from '../../basics/fields/Tiles';
import { boundsOf, padRect, type Rect, unionOf } from '../../basics/math/affine';
import type { Random } from '../../basics/math/random';
import { clamp } from '../../basics/math/scalar';
import { PAPER_KINDS, type PaperName } from '../../piece/papers';
import { bleed } from '../water/bleed';
import { cellsPerUnitFor } from '../water/cellGrid';
import { emptyDeposit } from '../water/deposit';
import { packWetBake, type WetBake } from '../water/packWetBake';
import { cutPatch } from '../water/patch';
import { type BrushKind, makeBrush } from './brushes';
import { dragBrush } from './dragBrush';
import { BRUSH_PIXELS, type Hand } from './hand';
import { type Footprint, meltStreaks } from './meltStreaks';
import { spatter, SPATTER_RADII } from './spatter';
import { type TimedRun, timeRuns } from './timedRuns';
import { Tracks } from './Tracks';

const CELLS = { full: { cells: 1.35e6, perUnit: 1300 }, coarse: { cells: 0.095e6, perUnit: 400 } };
const HAIRS_PER_PIXEL = 2.2;
/** In brush pixels, for a round brush: how far its water goes at most, and how much further it is followed. */
const BLEED_PIXELS = 62;
const MARGIN_PIXELS = 34;
/** Hairs splay this many radii from the path, at most. */
const SPLAY = 1.25;

/** Short runs let a frame repaint only what is near the brush or still wet. */
const RUN_CELLS = 48;

export interface BrushOptions {
  readonly kind: BrushKind;
  /** From 0 to 1. */
  readonly wetness: number;
  readonly paper: PaperName;
  readonly detail: keyof typeof CELLS;
}

export interface BrushBake extends WetBake {
  readonly timedRuns: readonly TimedRun[];
}

/** Drags a brush wherever a hand goes, dipped afresh for each stroke, and lets its ink bleed. */
export function bakeBrush(hand: Hand, { kind, wetness, paper, detail }: BrushOptions, random: Random): BrushBake {
  const water = kind.water * (0.1 + 1.8 * wetness);
  const heft = Math.min(1, hand.radius / 70) ** 0.8;
  const reach = BLEED_PIXELS * heft * PAPER_KINDS[paper].thirst;
  const spare = MARGIN_PIXELS * Math.sqrt(heft);

  const around = ({ x, y }: { x: number; y: number }, margin: number): Rect =>
    padRect(boundsOf([[x, y]]), margin + spare);
  const box = unionOf(
    hand.strokes.flatMap((touches) => [
      around(touches[0], SPATTER_RADII * hand.radius),
      ...touches.map((touch) => {
        const wet = Math.min(1.3, water * (0.1 + 0.5 * Math.exp(-5.5 * touch.used) + 0.5 * touch.lingering));
        return around(touch, SPLAY * hand.radius * Math.max(1, touch.pressure) + 1.8 * reach * wet);
      }),
    ]),
  ).map((edge) => edge / BRUSH_PIXELS) as unknown as Rect;
  const patch = cutPatch(paper, box, cellsPerUnitFor(box, CELLS[detail]), random);

  const deposit = emptyDeposit(patch);
  const tracks = new Tracks(patch, deposit, (3 * hand.radius) / hand.step + 2);
  const { cellsPerPixel } = tracks;
  const brush = makeBrush(kind, Math.round(clamp(2 * hand.radius * HAIRS_PER_PIXEL, 36, 520)), random);
  const footprints: Footprint[] = [];
  for (const touches of hand.strokes) {
    tracks.beginStroke(touches[0].progress);
    spatter(tracks, touches[0], hand.radius, water, random);
    const radii = dragBrush(tracks, brush, hand, touches, water, random(0, 999));
    for (const [i, { x, y, progress }] of touches.entries()) {
      const radius = radii[i] * cellsPerPixel * kind.depth;
      footprints.push({ x: tracks.column(x), y: tracks.row(y), radius, progress, startsStroke: i === 0 });
    }
  }
  const meltCells = Math.max(1, Math.round(6 * heft * cellsPerPixel));
  meltStreaks(tracks, footprints, { meltCells, reach: reach * cellsPerPixel, lane: random(0, 999) });
  const beyond = spare * cellsPerPixel;
  const bled = bleed(patch, deposit, beyond);
  const packed = packWetBake(patch, deposit, bled, beyond);
  const baked = { ...packed, inkRuns: shortRuns(packed.inkRuns, RUN_CELLS) };
  return { ...baked, timedRuns: timeRuns(baked, deposit, bled) };
}
