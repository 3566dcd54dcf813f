import type { Rect } from '../../basics/math/affine';
import type { PaperTile } from '../../materials/paper/bakePaper';
import type { Piece } from '../../piece/schema';
import { frameScenes, type Scene } from '../../scene/frameScenes';
import type { Pool } from '../../scene/placeShot';
import type { SceneNode } from '../../scene/SceneNode';
import type { View } from '../../scene/view';
import type { Bakery } from '../baking/Bakery';
import { mixRequest } from '../baking/mixRequest';
import { type BakeRequest, markRequest, type MarkRequest, paperRequest } from '../baking/requests';
import { Gpu } from '../gpu/Gpu';
import { Cels } from './Cels';
import { showLifted } from './colourPasses';
import { drawsOf } from './drawLayer';
import { type Layer, layersOf } from './layers';
import { MarkCache } from './MarkCache';
import { Mixings } from './Mixings';
import type { PaintContext } from './paintContext';
import { SharedTextures } from './SharedTextures';
import { Sheet } from './Sheet';
import { type GriddedScene, withGrid } from './sheetGrid';

export interface DrawResult {
  /** False while something stands in for a bake or a file. Draw again when the bakery reports one. */
  readonly complete: boolean;
  /** Boxes of whole pixels, from the top left, that hold all that differs from the frame drawn before. */
  readonly changed: readonly Rect[];
}

/** Bakes asked for at once: enough to keep the workers busy, too few to push one another out of the cache. */
const BAKE_WINDOW = 6;

let painters = 0;

const poolsOf = (layers: readonly Layer[]): Pool[] => [...new Set(marksOf(layers).flatMap(({ pool }) => pool ?? []))];
const marksOf = (layers: readonly Layer[]): SceneNode[] => layers.flatMap(({ marks }) => marks);
const requestOf = ({ plan }: SceneNode): MarkRequest => markRequest(plan);
const pendingIn = (scenes: readonly Scene[]): Promise<void>[] => scenes.flatMap(({ plan }) => plan.pending);

/**
 * Draws frames of pieces on a canvas. Preview, thumbnails and export all come through here. It repaints only what has
 * changed, so nothing else may clear the canvas: copy from it, but never transfer it or set its size.
 */
export class Painter {
  private readonly name = `painter ${++painters}`;
  private readonly gpu: Gpu;
  private textures!: SharedTextures;
  private marks!: MarkCache;
  private cels!: Cels;
  private mixings!: Mixings;
  /** Neighbouring shots take turns, so that both are at hand in a transition. */
  private sheets!: readonly Sheet[];
  private lastPass: View['pass'];
  private upsideDown = new Uint8Array();

  constructor(
    private readonly canvas: HTMLCanvasElement | OffscreenCanvas,
    private readonly bakery: Bakery,
    /** Marks that are not in use stay on the GPU only up to this. */
    private readonly maxMarkBytes?: number,
  ) {
    this.gpu = new Gpu(canvas);
    this.startOver();
    canvas.addEventListener('webglcontextrestored', this.startOver);
  }

  /** What the marks on the GPU take. */
  get markBytes(): number {
    return this.marks.bytes;
  }

  /** Waits until `draw` can give this frame in full. Rejects, naming the beat, if a bake fails. */
  async prepare(piece: Piece, view: View): Promise<void> {
    await Promise.all(pendingIn(this.scenesOf(piece, view)));
    const scenes = this.scenesOf(piece, view);
    const unflattened: SceneNode[] = [];
    for (const scene of scenes) {
      this.queue([scene], marksOf(this.layersOf(piece, view, scene)));
      await this.fetchPaper(scene);
      await this.fetchMixings(scene);
      // Flattening each mark as it arrives lets a shot hold more of them than the caches do.
      let layers = this.layersOf(piece, view, scene);
      while (scene.grid && layers[0]?.isSettled && layers.length > BAKE_WINDOW) {
        this.queue([scene], marksOf(layers));
        await this.fetchMarks(layers[0].marks);
        this.flatten(this.contextOf(piece, view, scene), { untilLeft: layers.length - 1 });
        layers = this.layersOf(piece, view, scene);
        this.marks.trim();
      }
      unflattened.push(...marksOf(layers));
    }
    await this.fetchMarks(unflattened);
  }

  /**
   * Draws a frame at once, with stand-ins for the bakes that are not ready, and asks for those. A draft may show coarse
   * marks, and keep them flattened: draw it at another size than the finished frame. Given `checkPixels`, the alpha
   * pass lies on a checkerboard with squares of that side.
   */
  draw(piece: Piece, view: View, { isDraft = false, checkPixels = 0 } = {}): DrawResult {
    this.marks.isDraft = isDraft;
    const { width, height } = view;
    if (this.canvas.width !== width || this.canvas.height !== height) this.gpu.renderer.setSize(width, height, false);
    const scenes = this.scenesOf(piece, view);
    const drawn: SceneNode[] = [];
    let changed: readonly Rect[] | undefined;
    for (const scene of scenes) {
      const paper = this.bakery.peek(paperRequest(scene.plan), 'full');
      if (paper && 'baked' in paper) this.textures.addPaper(paperRequest(scene.plan), paper.baked as PaperTile);
      const context = this.contextOf(piece, view, scene);
      const layers = this.flatten(context);
      this.sheets[1 - (scene.shotIndex % 2)].yieldCanvas();
      changed = this.sheetOf(scene).paint(context, layers);
      if (context.lifted && scene === scenes.at(-1))
        showLifted(context, context.lifted, view.pass === 'matte', checkPixels);
      drawn.push(...marksOf(layers));
    }
    const pending = pendingIn(scenes);
    this.bakery.watch(pending);
    const missing = pending.length + this.queue(scenes, drawn, { withStandIns: true });
    this.marks.trim();
    this.cels.trim();
    this.mixings.trim();
    if (view.pass !== this.lastPass) changed = undefined;
    this.lastPass = view.pass;
    return { complete: missing === 0, changed: changed ?? [[0, 0, width, height]] };
  }

  /** The last frame drawn, as RGBA bytes with the top row first. Given a box, it leaves the rest of `into` alone. */
  readPixels(
    into: Uint8Array = new Uint8Array(4 * this.canvas.width * this.canvas.height),
    [left, top, right, bottom]: Rect = [0, 0, this.canvas.width, this.canvas.height],
  ): Uint8Array {
    const { width, height } = this.canvas;
    const rowBytes = 4 * (right - left);
    const size = rowBytes * (bottom - top);
    if (this.upsideDown.length < size) this.upsideDown = new Uint8Array(size);
    this.read([left, height - bottom, right, height - top], this.upsideDown);
    for (let row = top, from = size - rowBytes; row < bottom; row++, from -= rowBytes) {
      into.set(this.upsideDown.subarray(from, from + rowBytes), 4 * (row * width + left));
    }
    return into;
  }

  /** Blocks until the last frame is really drawn, for timing it. */
  finish(): void {
    const gl = this.gpu.renderer.getContext();
    if (!gl.isContextLost()) this.read([0, 0, 1, 1], new Uint8Array(4));
  }

  dispose(): void {
    this.canvas.removeEventListener('webglcontextrestored', this.startOver);
    this.queue([], [], { withStandIns: true });
    this.marks.dispose();
    this.mixings.trim();
    this.textures.dispose();
    this.gpu.dispose();
  }

  private readonly startOver = (): void => {
    this.gpu.enableFloats();
    this.textures = new SharedTextures();
    this.marks = new MarkCache(this.bakery, this.maxMarkBytes);
    this.cels = new Cels(this.gpu);
    this.mixings = new Mixings(this.bakery);
    this.sheets = [new Sheet('even'), new Sheet('odd')];
  };

  private read([left, low, right, high]: Rect, into: Uint8Array): void {
    const gl = this.gpu.renderer.getContext();
    this.gpu.renderer.setRenderTarget(null);
    gl.readPixels(left, low, right - left, high - low, gl.RGBA, gl.UNSIGNED_BYTE, into);
    if (gl.isContextLost()) throw new Error('The graphics context was lost while drawing.');
  }

  private scenesOf(piece: Piece, frame: View): GriddedScene[] {
    const view = { ...frame, sources: this.bakery.sources };
    return frameScenes(piece, { ...view, ...view.frame }).map((scene) => withGrid(piece, scene, view));
  }

  private sheetOf({ shotIndex }: Scene): Sheet {
    return this.sheets[shotIndex % 2];
  }

  private contextOf(piece: Piece, { width, height, pass }: View, scene: GriddedScene): PaintContext {
    const { gpu, textures, marks, cels, mixings } = this;
    const paper = textures.papers.get(paperRequest(scene.plan).key) ?? textures.blankPaper;
    const grid = scene.grid ?? { width, height, region: scene.camera.view };
    const colours = textures.palette(piece.palette);
    const palette = scene.plan.needsTint ? { ...colours, uniforms: colours.tintedUniforms } : colours;
    const lifted = pass === 'alpha' || pass === 'matte' ? gpu.target('lifted', { width, height }) : undefined;
    return this.sheetOf(scene).withPaperLaid({
      gpu,
      textures,
      marks,
      cels,
      mixings,
      scene,
      paper,
      grid,
      palette,
      lifted,
      nesting: 0,
    });
  }

  private layersOf(piece: Piece, view: View, scene: GriddedScene): readonly Layer[] {
    return this.sheetOf(scene).unflattened(this.contextOf(piece, view, scene));
  }

  /** Flattens settled layers from the bottom, and gives the rest. Unless told how far, it spares one being edited. */
  private flatten(context: PaintContext, { untilLeft }: { untilLeft?: number } = {}): readonly Layer[] {
    const sheet = this.sheetOf(context.scene);
    const layers = sheet.unflattened(context);
    const isBaked = (node: SceneNode): boolean => !!this.marks.find(requestOf(node), 'full');
    let count = 0;
    for (const layer of layers.slice(0, layers.length - (untilLeft ?? 0))) {
      if (!context.scene.grid || !layer.isSettled || !layer.marks.every(isBaked)) break;
      const [layerDraw] = drawsOf(context, [layer]);
      if (untilLeft === undefined && !sheet.isShowing(layerDraw)) break;
      sheet.flatten(context, layer, layerDraw);
      count++;
    }
    return layers.slice(count);
  }

  /** Asks for the first bakes that are missing, and tells how many are. */
  private queue(scenes: readonly GriddedScene[], nodes: readonly SceneNode[], { withStandIns = false } = {}): number {
    const { bakery, marks } = this;
    const papers = scenes.map(({ plan }) => paperRequest(plan)).filter(({ key }) => !this.textures.papers.has(key));
    const isMissing = (request: MarkRequest): boolean => !marks.has(request, 'full') && !bakery.peek(request, 'full');
    const missing = nodes.map(requestOf).filter(isMissing);
    const next = missing.slice(0, BAKE_WINDOW);
    // While a slider is dragged, each value is replaced before its stand-in lands, and so starts no full bake.
    const hasStandIn = (request: MarkRequest): boolean =>
      marks.has(request, 'coarse') || !!bakery.peek(request, 'coarse');
    const unmixed = scenes.flatMap((scene) => poolsOf(layersOf(scene))).filter((pool) => !this.mixings.find(pool));
    const full: BakeRequest[] = [
      ...papers,
      ...unmixed.slice(0, BAKE_WINDOW).map(mixRequest),
      ...(withStandIns ? next.filter(hasStandIn) : next),
    ];
    const drafted = nodes.map(requestOf).filter(({ gesture }) => marks.isDraft && gesture.draftsCoarsely);
    const unseen = withStandIns ? [...missing, ...drafted].filter((request) => !hasStandIn(request)) : [];
    bakery.want(this.name, unseen.slice(0, BAKE_WINDOW), 'coarse');
    bakery.want(this.name, full, 'full');
    return papers.length + unmixed.length + missing.length;
  }

  private async fetchPaper({ plan }: Scene): Promise<void> {
    const request = paperRequest(plan);
    if (this.textures.papers.get(request.key)) return;
    const outcome = await this.bakery.bake(request);
    if ('error' in outcome) throw new Error(`The paper could not be made: ${outcome.error.message}`);
    this.textures.addPaper(request, outcome.baked as PaperTile);
  }

  private async fetchMixings(scene: GriddedScene): Promise<void> {
    for (const pool of poolsOf(layersOf(scene))) {
      if (this.mixings.find(pool)?.mixing) continue;
      const outcome = await this.bakery.bake(mixRequest(pool));
      const { id } = pool.marks[0].placed.plan.beat;
      if ('error' in outcome)
        throw new Error(`Beat "${id}" could not be mixed with those that it meets: ${outcome.error.message}`);
      this.mixings.find(pool, outcome);
    }
  }

  private async fetchMarks(nodes: readonly SceneNode[]): Promise<void> {
    const fetch = async ({ plan, beat }: SceneNode): Promise<void> => {
      const request = markRequest(plan);
      if (this.marks.find(request, 'full')) return;
      const outcome = await this.bakery.bake(request);
      if ('error' in outcome) throw new Error(`Beat "${beat.id}" (${beat.gesture}): ${outcome.error.message}`);
      this.marks.find(request, 'full', outcome);
    };
    await Promise.all(nodes.map(fetch));
  }
}
