import { boundsOf, padRect, type Rect, unionOf } from '../../../basics/math/affine';
import { createRandom } from '../../../basics/math/random';
import { clamp } from '../../../basics/math/scalar';
import type { Polyline } from '../../../basics/paths/polylines';
import type { BakeInput } from '../../../engine/marks/gesture';
import { bleed } from '../../../materials/water/bleed';
import { emptyDeposit } from '../../../materials/water/deposit';
import { packWetBake, type WetBake } from '../../../materials/water/packWetBake';
import { cutPatch } from '../../../materials/water/patch';
import { PAPER_KINDS } from '../../../piece/papers';
import { BRUSHES, makeBrush } from './brushes';
import { dragBrush } from './dragBrush';
import { BRUSH_PIXELS, moveHand } from './hand';
import type { StrokeSpecs } from './params';
import { type Footfall, settle } from './settle';
import { spatter, SPATTER_RADII } from './spatter';
import { type Stirring, stirringsOf } from './stirrings';
import { Tracks } from './Tracks';

const CELLS = { full: 1.35e6, coarse: 0.095e6 };
const MAX_CELLS_PER_UNIT = { full: 1300, coarse: 400 };
const HAIRS_PER_PIXEL = 2.2;
/** In brush pixels, for a round brush: how far its water goes at most, and how much further on damp paper. */
const BLEED_PIXELS = 62;
const DAMP_PIXELS = 34;
/** Hairs splay this many radii from the path, at most. */
const SPLAY = 1.25;

/** Short runs let a frame repaint only what is near the brush or still wet. */
const RUN_CELLS = 48;

export interface StrokeBake extends WetBake {
  readonly stirrings: readonly Stirring[];
}

function shortRuns([left, top, right, bottom]: Rect): Rect[] {
  return Array.from({ length: Math.ceil((right - left) / RUN_CELLS) }, (_, i) => [
    left + i * RUN_CELLS,
    top,
    Math.min(right, left + (i + 1) * RUN_CELLS),
    bottom,
  ]);
}

export function bakeStroke({ params, seed, paper, detail, gathered }: BakeInput<StrokeSpecs, Polyline[]>): StrokeBake {
  const random = createRandom(seed);
  const hand = moveHand(params, seed, gathered);
  const kind = BRUSHES[params.brush];
  const water = kind.water * (0.1 + 1.8 * params.wetness);
  const heft = Math.min(1, hand.radius / 70) ** 0.8;
  const reach = BLEED_PIXELS * heft * PAPER_KINDS[paper].thirst;
  const dampReach = DAMP_PIXELS * Math.sqrt(heft);

  const around = ({ x, y }: { x: number; y: number }, margin: number): Rect =>
    padRect(boundsOf([[x, y]]), margin + dampReach);
  const box = unionOf(
    hand.strokes.flatMap((touches) => [
      around(touches[0], SPATTER_RADII * hand.radius),
      ...touches.map((touch) => {
        const wet = Math.min(1.3, water * (0.1 + 0.5 * Math.exp(-5.5 * touch.used) + 0.5 * touch.lingering));
        return around(touch, SPLAY * hand.radius * Math.max(1, touch.pressure) + 1.8 * reach * wet);
      }),
    ]),
  ).map((edge) => edge / BRUSH_PIXELS) as unknown as Rect;
  const area = (box[2] - box[0]) * (box[3] - box[1]);
  const patch = cutPatch(paper, box, Math.min(MAX_CELLS_PER_UNIT[detail], Math.sqrt(CELLS[detail] / area)), random);

  const deposit = emptyDeposit(patch);
  const tracks = new Tracks(patch, deposit, (3 * hand.radius) / hand.step + 2);
  const { cellsPerPixel } = tracks;
  const brush = makeBrush(kind, Math.round(clamp(2 * hand.radius * HAIRS_PER_PIXEL, 36, 520)), random);
  const footfalls: Footfall[] = [];
  for (const touches of hand.strokes) {
    tracks.beginStroke(touches[0].progress);
    spatter(tracks, patch.width, touches[0], hand.radius, water, random);
    const radii = dragBrush(tracks, brush, hand, touches, water, random(0, 999));
    for (const [i, { x, y, progress }] of touches.entries()) {
      const radius = radii[i] * cellsPerPixel * kind.depth;
      footfalls.push({ x: tracks.column(x), y: tracks.row(y), radius, progress, startsStroke: i === 0 });
    }
  }
  const meltCells = Math.max(1, Math.round(6 * heft * cellsPerPixel));
  settle(patch, deposit, tracks, { footfalls, meltCells, reach: reach * cellsPerPixel, lane: random(0, 999) });
  const beyond = dampReach * cellsPerPixel;
  const bled = bleed(patch, deposit, beyond);
  const packed = packWetBake(patch, deposit, bled, beyond);
  const baked = { ...packed, dryRuns: packed.dryRuns.flatMap(shortRuns) };
  return { ...baked, stirrings: stirringsOf(baked, deposit, bled) };
}
