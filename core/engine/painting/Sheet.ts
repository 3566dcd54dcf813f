import { FloatType, type Texture, UnsignedByteType, type WebGLRenderTarget } from 'three';
import type { Tiles } from '../../basics/fields/Tiles';
import type { Rect } from '../../basics/math/affine';
import { colourIn, showThroughCamera, restoreDensity } from './colourPasses';
import { allTiles, damageBetween, type DrawnArea, tilesUnder } from './damage';
import { drawsOf } from './drawLayer';
import { drawTransition } from './drawTransition';
import { type LayerDraw, rectsOf } from './layerDraw';
import { type Layer, layersOf } from './layers';
import { layPaper } from './layPaper';
import { groundKeyOf, laidShape, type PaintContext, sheetToTile } from './paintContext';

/** Without what would keep its mark alive. */
const asShown = ({ signature, time, rects }: DrawnArea): DrawnArea => ({ signature, time, rects });

/** Marks that stand in unmixed may be flattened so, and are drawn again when their mixing comes. */
function signatureOf({ mixings }: PaintContext, { signature, marks }: Layer): string {
  return marks.reduce((text, mark) => (mark.placed.wet ? `${text} ${mixings.serialOf(mark)}` : text), signature);
}

/**
 * Paints one shot. Where the scene has a grid fixed to the sheet, it keeps the settled marks flattened and the whole
 * picture coloured (on the canvas itself if the camera is still), and repaints only the tiles that changed. Flattened
 * or not, a mark goes through the same draw onto the same pixels in the same order, so what is kept never shows.
 */
export class Sheet {
  private laid?: { readonly key: string; readonly texture: Texture };
  private groundKey = '';
  private colouringKey = '';
  private flattened: { readonly signature: string; readonly areas: readonly DrawnArea[] }[] = [];
  /** What the kept picture shows. Undefined when there is none. */
  private shown?: readonly DrawnArea[];
  private isKeptOnCanvas = false;

  constructor(private readonly name: string) {}

  /** The context, with its paper laid on the scene's grid if it has one. */
  withPaperLaid(context: PaintContext): PaintContext {
    const { scene, paper } = context;
    if (!scene.grid) return context;
    const key = JSON.stringify([scene.grid, sheetToTile(context), paper.texture.id]);
    if (this.laid?.key !== key) this.laid = { key, texture: layPaper(context, `${this.name} paper`) };
    return { ...context, laidPaper: this.laid.texture };
  }

  /** Drops what no longer holds, and gives the layers that lie above the flattened ones. */
  unflattened(context: PaintContext): readonly Layer[] {
    const { scene, palette } = context;
    const layers = layersOf(scene);
    const groundKey = groundKeyOf(context);
    const colouringKey = `${palette.key} ${!!context.lifted} ${scene.plan.paperTexture?.colour} ${scene.hasVignette}`;
    if (groundKey !== this.groundKey || colouringKey !== this.colouringKey) this.shown = undefined;
    const stillHolds = this.flattened.every(
      ({ signature }, i) => layers[i]?.isSettled && signature === signatureOf(context, layers[i]),
    );
    if (groundKey !== this.groundKey || !stillHolds) this.flattened = [];
    this.groundKey = groundKey;
    this.colouringKey = colouringKey;
    return layers.slice(this.flattened.length);
  }

  /** Adds the lowest unflattened layer, which must be settled and fully baked, to the flattened ones. */
  flatten(context: PaintContext, layer: Layer, layerDraw: LayerDraw): void {
    const target = this.densityTarget(context, 'settled');
    if (!this.flattened.length) context.gpu.clear(target);
    layerDraw.draw(target);
    this.flattened.push({ signature: signatureOf(context, layer), areas: layerDraw.areas.map(asShown) });
  }

  isShowing({ areas }: LayerDraw): boolean {
    return areas.every((area) =>
      this.shown?.some(({ signature, time }) => signature === area.signature && time === area.time),
    );
  }

  /** Draws the scene onto the canvas, given the layers above the flattened ones. Gives the pixels repainted, unless all were. */
  paint(context: PaintContext, layers: readonly Layer[]): readonly Rect[] | undefined {
    const { gpu, scene, grid, lifted } = context;
    const draws = drawsOf(context, layers);
    if (!scene.grid) return void this.repaint(context, null, allTiles(grid), draws);
    const type = lifted ? FloatType : UnsignedByteType;
    const attachments = scene.plan.needsColour ? 2 : 1;
    const picture = scene.isGridInFrame ? null : gpu.target(`${this.name} picture`, { ...grid, type, attachments });
    if (this.isKeptOnCanvas !== !picture || scene.transition) this.shown = undefined;
    this.isKeptOnCanvas = !picture;
    const now = [...this.flattened, ...draws].flatMap(({ areas }) => areas);
    const damage = damageBetween(grid, this.shown, now);
    this.repaint(context, picture, damage, draws);
    this.shown = scene.transition ? undefined : now.map(asShown);
    return picture ? void showThroughCamera(context, picture) : damage.runs();
  }

  /** Tells it that another sheet is about to paint the canvas. */
  yieldCanvas(): void {
    if (this.isKeptOnCanvas) this.shown = undefined;
  }

  private repaint(
    context: PaintContext,
    target: WebGLRenderTarget | null,
    damage: Tiles,
    draws: readonly LayerDraw[],
  ): void {
    if (!damage.runs().length) return;
    const { gpu, grid, scene } = context;
    const marked = rectsOf([...this.flattened, ...draws]);
    const [inked, bare] = damage.split(scene.transition?.kind === 'flood' ? damage : tilesUnder(grid, marked));
    colourIn(context, target, bare);
    if (!inked.length) return;
    const density = this.densityTarget(context, 'density');
    const settled = this.flattened.length ? this.densityTarget(context, 'settled') : undefined;
    if (scene.grid) restoreDensity(context, density, inked, settled);
    else gpu.clear(density);
    // Marks spill past the damaged tiles, but nothing there is read before it is restored again.
    for (const each of draws) each.draw(density, damage);
    if (scene.transition) drawTransition(context, density, scene.transition);
    colourIn(context, target, inked, density);
  }

  private densityTarget(context: PaintContext, role: 'density' | 'settled'): WebGLRenderTarget {
    return context.gpu.target(`${this.name} ${role}`, laidShape(context));
  }
}
