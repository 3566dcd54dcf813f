import { FloatType, type Texture, UnsignedByteType, type WebGLRenderTarget } from 'three';
import type { Tiles } from '../../basics/fields/Tiles';
import type { Rect } from '../../basics/math/affine';
import type { SceneNode } from '../../scene/SceneNode';
import { colourIn, showThroughCamera, restoreDensity } from './colourPasses';
import { allTiles, damageBetween, type DrawnArea, tilesUnder } from './damage';
import { drawOf, type NodeDraw } from './drawNode';
import { drawTransition } from './drawTransition';
import { layPaper } from './layPaper';
import { type PaintContext, sheetToTile } from './paintContext';

/**
 * Paints one shot. Where the scene has a grid fixed to the sheet, it keeps the settled marks flattened and the whole
 * picture coloured (on the canvas itself if the camera is still), and repaints only the tiles that changed. Flattened
 * or not, a mark goes through the same draw onto the same pixels in the same order, so what is kept never shows.
 */
export class Sheet {
  private laid?: { readonly key: string; readonly texture: Texture };
  private groundKey = '';
  private colouringKey = '';
  private flattened: (DrawnArea & { readonly nodeSignature: string })[] = [];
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

  /** Drops what no longer holds, and gives the nodes that lie above the flattened ones. */
  unflattened(context: PaintContext): readonly SceneNode[] {
    const { scene, palette } = context;
    const { plan, nodes } = scene;
    // Marks may read whether the ink is paler than the paper.
    const colourKey = [plan.needsColour, palette.uniforms.isInkPale];
    const paperKey = [plan.sheetSeed, context.paper.texture.id, plan.paperTexture?.sheetToTile];
    const groundKey = JSON.stringify([scene.grid, paperKey, colourKey]);
    const colouringKey = `${palette.key} ${!!context.lifted} ${plan.paperTexture?.colour}`;
    if (groundKey !== this.groundKey || colouringKey !== this.colouringKey) this.shown = undefined;
    const stillHolds = this.flattened.every(
      ({ nodeSignature }, i) => nodeSignature === nodes[i]?.signature && nodes[i].isSettled,
    );
    if (groundKey !== this.groundKey || !stillHolds) this.flattened = [];
    this.groundKey = groundKey;
    this.colouringKey = colouringKey;
    return nodes.slice(this.flattened.length);
  }

  /** Adds the lowest unflattened node, which must be settled and fully baked, to the flattened ones. */
  flatten(context: PaintContext, node: SceneNode, nodeDraw: NodeDraw): void {
    const target = this.densityTarget(context, 'settled');
    if (!this.flattened.length) context.gpu.clear(target);
    nodeDraw.draw(target);
    const { signature, time, rects } = nodeDraw;
    this.flattened.push({ signature, time, rects, nodeSignature: node.signature });
  }

  isShowing(nodeDraw: NodeDraw): boolean {
    return !!this.shown?.some(({ signature, time }) => signature === nodeDraw.signature && time === nodeDraw.time);
  }

  /** Draws the scene onto the canvas, given the nodes above the flattened ones. Gives the pixels repainted, unless all were. */
  paint(context: PaintContext, nodes: readonly SceneNode[]): readonly Rect[] | undefined {
    const { gpu, scene, grid, lifted } = context;
    const draws = nodes.flatMap((node) => drawOf(context, node) ?? []);
    if (!scene.grid) return void this.repaint(context, null, allTiles(grid), draws);
    const type = lifted ? FloatType : UnsignedByteType;
    const attachments = scene.plan.needsColour ? 2 : 1;
    const picture = scene.isGridInFrame ? null : gpu.target(`${this.name} picture`, { ...grid, type, attachments });
    if (this.isKeptOnCanvas !== !picture || scene.transition) this.shown = undefined;
    this.isKeptOnCanvas = !picture;
    const now = [...this.flattened, ...draws];
    const damage = damageBetween(grid, this.shown, now);
    this.repaint(context, picture, damage, draws);
    this.shown = scene.transition ? undefined : now.map(({ signature, time, rects }) => ({ signature, time, rects }));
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
    draws: readonly NodeDraw[],
  ): void {
    if (!damage.runs().length) return;
    const { gpu, grid, scene } = context;
    const marked = [...this.flattened, ...draws].flatMap(({ rects }) => rects);
    const [inked, bare] = damage.split(scene.transition?.kind === 'flood' ? damage : tilesUnder(grid, marked));
    colourIn(context, target, bare);
    if (!inked.length) return;
    const density = this.densityTarget(context, 'density');
    const settled = this.flattened.length ? this.densityTarget(context, 'settled') : undefined;
    if (scene.grid) restoreDensity(context, density, inked, settled);
    else gpu.clear(density);
    // Marks spill past the damaged tiles, but nothing there is read before it is restored again.
    for (const nodeDraw of draws) nodeDraw.draw(density, damage);
    if (scene.transition) drawTransition(context, density, scene.transition);
    colourIn(context, target, inked, density);
  }

  private densityTarget({ gpu, grid, scene }: PaintContext, role: 'density' | 'settled'): WebGLRenderTarget {
    return gpu.target(`${this.name} ${role}`, { ...grid, attachments: scene.plan.needsColour ? 2 : 1 });
  }
}
