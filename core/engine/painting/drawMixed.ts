import { compose, invert, padRect, placement, type Rect, scaleOf, transformRect } from '../../basics/math/affine';
import { smoothstep } from '../../basics/math/scalar';
import { SHEET_PIXELS } from '../../basics/math/sheetSpace';
import { WICK_RANGE, WICK_SIDE } from '../../materials/paper/wickTile';
import { CELL_PIXELS, KEYS_PER_SECOND, rectOf } from '../../materials/wetSheet/cells';
import type { Moment, SceneNode } from '../../scene/SceneNode';
import fragment from '../glsl/mixed.frag.glsl?raw';
import { inkShader } from '../gpu/inkShader';
import { rectGeometry } from '../gpu/resources';
import { gridScale, sheetToPixels, sheetToUnit } from '../marks/grid';
import type { Surface } from '../marks/mark';
import type { Melt } from './inkSurface';
import type { PaintContext } from './paintContext';

const SHADER = inkShader([fragment]);
/** A cell shows this many cells away, through the fibres and the filter. */
const SHOWN_CELLS = WICK_RANGE / CELL_PIXELS + 1;
const EDGE_PIXELS = 1;
const WETTEST = 0.9;

/** The part of a mark's draw that the wet sheet has taken over. Its boxes are in pixels of the grid. */
export interface MixedDraw {
  readonly rects: readonly Rect[];
  changedSince(age: number): readonly Rect[];
  /** Whether nothing is left of the mark itself in a box of mark space. */
  isSpent(rect: Rect): boolean;
  melt(): Melt;
  draw(surface: Surface, isNeeded: (pixels: Rect) => boolean): void;
}

/** Undefined for a mark that is drawn as it would be alone. */
export function mixedDraw(
  { mixings, grid, textures }: PaintContext,
  node: SceneNode,
  { toSheet: markToSheet, paper }: Moment,
): MixedDraw | undefined {
  const mark = mixings.markOf(node);
  if (!mark) return undefined;
  const { toPool, begins, mixedAt } = node.placed.wet!;
  const { box, cell } = mark;
  // It runs a key late, as the next would show a ghost ahead of the brush. So ink lands crisp, and then softens.
  const keyAt = (age: number): number => (age < mixedAt ? (begins + age) * KEYS_PER_SECOND - 1 : Infinity);
  const key = keyAt(node.age);
  const toSheet = [markToSheet, invert(toPool), placement(0, 0, cell)].reduce(compose);
  const toPixels = compose(sheetToPixels(grid), toSheet);
  const inPixels = (rect: Rect): Rect => padRect(transformRect(toPixels, rect), EDGE_PIXELS);
  const area = mark.areaAt(key);
  const rects = area.map(inPixels);
  const markToCells = compose(placement(0, 0, 1 / cell), toPool);
  const [laidAt, { restsAt }] = [node.beat.duration / 2, node.plan.life];
  const [repeats, pull] = [
    (cell * SHEET_PIXELS) / WICK_SIDE,
    (WICK_RANGE * Math.min(1.2, 0.3 + 0.5 * paper.wicking)) / (1.2 * cell * SHEET_PIXELS),
  ];
  return {
    rects,
    isSpent: (rect) => mark.isSpent(transformRect(markToCells, rect), key),
    changedSince: (age) =>
      Math.min(age, node.age) < restsAt
        ? rects
        : mark.changedBetween(key, keyAt(age)).map((rect) => inPixels(padRect(rect, SHOWN_CELLS))),
    melt: () => ({
      texture: mark.textureAt(key),
      fromSheet: compose(sheetToUnit({ region: rectOf(box) }), invert(toSheet)),
    }),
    draw(surface, isNeeded) {
      const geometry = rectGeometry(area.filter((_, run) => isNeeded(rects[run])));
      const uniforms = {
        wetness: WETTEST * smoothstep(restsAt, laidAt, node.age),
        wickMap: textures.wick,
        wickFrame: [repeats, repeats, pull / box.width, pull / box.height],
        cellPixel: 1 / (gridScale(grid) * scaleOf(toSheet)),
      };
      surface.draw(SHADER, geometry, uniforms, toSheet);
      geometry.dispose();
    },
  };
}
