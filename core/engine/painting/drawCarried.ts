import type { WebGLRenderTarget } from 'three';
import { compose, invert, padRect, placement, type Rect, transformRect, unionOf } from '../../basics/math/affine';
import carried from '../glsl/carried.frag.glsl?raw';
import { passingShaders } from '../gpu/inkShader';
import { matrixOf } from '../gpu/resources';
import { type Grid, gridScale, sheetToPixels, sheetToUnit } from '../marks/grid';
import { tilesUnder } from './damage';
import { inkedRuns } from './inkedRuns';
import { apart, type DrawsOf, type LayerDraw, rectsOf } from './layerDraw';
import type { Layer } from './layers';
import { layOnto } from './layOnto';
import { groundKeyOf, laidOf, laidShape, type PaintContext } from './paintContext';

const CARRIED = passingShaders(carried);

/** A cel is finer than the sheet, or its grain would blur and sharpen as it crossed the pixels. */
const OVERSAMPLING = 1.3;
/** A cel's edges go by steps of this many pixels, so that it seldom changes. One that is cropped takes longer steps. */
const STEP = { whole: 64, cropped: 512 };
/** A cel is cropped to what shows once it has this many times the sheet's pixels, or a longer side than this. */
const MAX_SHEETS = 3;
const MAX_SIDE = 8192;
/** A filtered fetch reaches this far, and finds nothing beyond the edge. */
const FILTER_PIXELS = 2;

const stepped = (box: Rect, step: number): Rect =>
  box.map((edge, side) => step * (side < 2 ? Math.floor : Math.ceil)(edge / step)) as unknown as Rect;

/** The pixels that a cel covers, given those that have ink and those that show. */
function celBox(inked: Rect, seen: Rect, sheet: Grid): Rect {
  const whole = stepped(padRect(inked, FILTER_PIXELS), STEP.whole);
  const [width, height] = [whole[2] - whole[0], whole[3] - whole[1]];
  if (width * height <= MAX_SHEETS * sheet.width * sheet.height && Math.max(width, height) <= MAX_SIDE) return whole;
  const [left, top, right, bottom] = stepped(padRect(seen, FILTER_PIXELS), STEP.cropped);
  return [Math.max(left, whole[0]), Math.max(top, whole[1]), Math.min(right, whole[2]), Math.min(bottom, whole[3])];
}

/** Equal for two layers that draw the same. */
function stampOf({ marks, mixings }: PaintContext, layer: Layer): string {
  const states = layer.marks.map(
    (node) => `${Math.min(node.age, node.stillAt)} ${marks.best(node)?.serial} ${mixings.serialOf(node)}`,
  );
  return `${layer.signature} ${states.join()}`;
}

const startsWith = (list: readonly string[], first: readonly string[]): boolean =>
  first.every((each, index) => each === list[index]);

function celDraw(context: PaintContext, layer: Layer, contents: readonly Layer[], drawsOf: DrawsOf): LayerDraw[] {
  const { gpu, grid, cels, marks } = context;
  const [first] = contents[0].marks;
  const scale = OVERSAMPLING * gridScale(grid);
  const fromPixels = placement(0, 0, 1 / scale);
  const onto = (box: Rect): PaintContext => ({
    ...apart(context),
    laidPaper: undefined,
    grid: { width: box[2] - box[0], height: box[3] - box[1], region: transformRect(fromPixels, box) },
  });
  const name = `cel ${first.beat.id} ${first.placed.seed} ${contents[0].isSettled} ${groundKeyOf(context)}`;
  const [cel, stamps] = [cels.named(name), contents.map((each) => stampOf(context, each))];
  if (stamps.length !== cel.stamps.length || !startsWith(stamps, cel.stamps))
    Object.assign(cel, { stamps, rects: rectsOf(drawsOf(onto([0, 0, STEP.whole, STEP.whole]), contents)) });

  const carry = compose(layer.node.toSheet, invert(first.outlook.held!.toSheet));
  const toPixels = [sheetToPixels(grid), carry, fromPixels].reduce(compose);
  const box = celBox(unionOf(cel.rects), transformRect(invert(toPixels), [0, 0, grid.width, grid.height]), grid);
  if (!(box[0] < box[2] && box[1] < box[3])) return [];
  const own = onto(box);
  const targetOf = () => cels.targetOf(name, laidShape(own));
  const painted = (): WebGLRenderTarget => {
    const [{ target, isKept }, { drawn }] = [targetOf(), cel];
    const count = isKept && drawn?.box === String(box) && startsWith(stamps, drawn.stamps) ? drawn.stamps.length : 0;
    if (count === stamps.length) return target;
    if (!count) gpu.clear(target);
    for (const each of drawsOf(own, contents.slice(count))) each.draw(target);
    cel.drawn = isKept ? { stamps, box: String(box) } : undefined;
    return target;
  };
  // Marks' boxes are loose. A cel that will be carried for many frames is worth searching for its ink.
  let inked = cel.rects;
  if (!marks.isDraft && contents.every(({ isSettled }) => isSettled) && targetOf().isKept) {
    const from = painted();
    inked = cel.drawn!.inked ??= inkedRuns(own, from).map((run) => transformRect(placement(box[0], box[1]), run));
  }
  const onSheet = inked.map((rect) => transformRect(toPixels, padRect(rect, FILTER_PIXELS)));
  const rects = tilesUnder(grid, onSheet).runs();
  const draw: LayerDraw['draw'] = (target, damage) => {
    const tiles = tilesUnder(grid, rects).keepWithin(damage).runs();
    if (!tiles.length) return;
    const from = painted();
    const uniforms = {
      pixelToCel: matrixOf(compose(sheetToUnit(own.grid), invert(compose(sheetToPixels(grid), carry)))),
    };
    const shader = CARRIED(laidOf(context));
    layOnto(context, layer, target, { from, rects: tiles, shader, uniforms });
  };
  return [{ areas: [{ signature: `${carry.join()} ${box.join()} ${stamps.join()}`, time: 0, rects }], draw }];
}

/** A moving group's marks are painted on cels that it carries: one for those that have settled, and one for the rest. */
export function carriedDraw(context: PaintContext, layer: Layer, drawsOf: DrawsOf): LayerDraw {
  const { contents } = layer;
  const unsettled = contents.findIndex(({ isSettled }) => !isSettled);
  const parts = unsettled > 0 ? [contents.slice(0, unsettled), contents.slice(unsettled)] : [contents];
  const draws = parts.flatMap((part) => celDraw(context, layer, part, drawsOf));
  return {
    areas: draws.flatMap(({ areas }) => areas),
    draw: (target, damage) => draws.forEach((each) => each.draw(target, damage)),
  };
}
