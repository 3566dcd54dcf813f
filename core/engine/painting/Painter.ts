import type { Rect } from '../../basics/math/affine';
import type { PaperTile } from '../../materials/paper/bakePaper';
import type { Piece } from '../../piece/schema';
import { frameScenes, type Scene } from '../../scene/frameScenes';
import type { SceneNode } from '../../scene/SceneNode';
import type { View } from '../../scene/view';
import type { Bakery } from '../baking/Bakery';
import { type BakeRequest, markRequest, type MarkRequest, paperRequest } from '../baking/requests';
import { Gpu } from '../gpu/Gpu';
import { showLifted } from './colourPasses';
import { drawOf } from './drawNode';
import { MarkCache } from './MarkCache';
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

const withWetBeneath = (node: SceneNode): SceneNode[] => [node, ...node.wetBeneath];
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
      this.queue([scene], this.nodesOf(piece, view, scene));
      await this.fetchPaper(scene);
      // Flattening each mark as it arrives lets a shot hold more of them than the caches do.
      let nodes = this.nodesOf(piece, view, scene);
      while (scene.grid && nodes[0]?.isSettled && nodes.length > BAKE_WINDOW) {
        this.queue([scene], nodes);
        await this.fetchMarks([nodes[0]]);
        this.flatten(this.contextOf(piece, view, scene), { untilLeft: nodes.length - 1 });
        nodes = this.nodesOf(piece, view, scene);
        this.marks.trim();
      }
      unflattened.push(...nodes);
    }
    await this.fetchMarks(unflattened);
  }

  /**
   * Draws a frame at once, with stand-ins for the bakes that are not ready, and asks for those. A draft may show coarse
   * marks, and keep them flattened: draw it at another size than the finished frame.
   */
  draw(piece: Piece, view: View, { isDraft = false } = {}): DrawResult {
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
      const nodes = this.flatten(context);
      this.sheets[1 - (scene.shotIndex % 2)].yieldCanvas();
      changed = this.sheetOf(scene).paint(context, nodes);
      if (context.lifted && scene === scenes.at(-1)) showLifted(context, context.lifted, view.pass === 'matte');
      drawn.push(...nodes);
    }
    const pending = pendingIn(scenes);
    this.bakery.watch(pending);
    const missing = pending.length + this.queue(scenes, drawn, { withStandIns: true });
    this.marks.trim();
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
    this.textures.dispose();
    this.gpu.dispose();
  }

  private readonly startOver = (): void => {
    this.gpu.enableFloats();
    this.textures = new SharedTextures();
    this.marks = new MarkCache(this.bakery, this.maxMarkBytes);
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
    return frameScenes(piece, view).map((scene) => withGrid(piece, scene, view));
  }

  private sheetOf({ shotIndex }: Scene): Sheet {
    return this.sheets[shotIndex % 2];
  }

  private contextOf(piece: Piece, { width, height, pass }: View, scene: GriddedScene): PaintContext {
    const { gpu, textures, marks } = this;
    const paper = textures.papers.get(paperRequest(scene.plan).key) ?? textures.blankPaper;
    const grid = scene.grid ?? { width, height, region: scene.camera.view };
    const palette = textures.palette(piece.palette);
    const lifted = pass === 'alpha' || pass === 'matte' ? gpu.target('lifted', { width, height }) : undefined;
    return this.sheetOf(scene).withPaperLaid({ gpu, textures, marks, scene, paper, grid, palette, lifted });
  }

  private nodesOf(piece: Piece, view: View, scene: GriddedScene): readonly SceneNode[] {
    return this.sheetOf(scene).unflattened(this.contextOf(piece, view, scene));
  }

  /** Flattens settled nodes from the bottom, and gives the rest. Unless told how far, it spares one being edited. */
  private flatten(context: PaintContext, { untilLeft }: { untilLeft?: number } = {}): readonly SceneNode[] {
    const sheet = this.sheetOf(context.scene);
    const nodes = sheet.unflattened(context);
    let count = 0;
    for (const node of nodes.slice(0, nodes.length - (untilLeft ?? 0))) {
      const isBaked = (): boolean => withWetBeneath(node).every((each) => this.marks.find(requestOf(each), 'full'));
      const nodeDraw = context.scene.grid && node.isSettled && isBaked() && drawOf(context, node);
      if (!nodeDraw || (untilLeft === undefined && !sheet.isShowing(nodeDraw))) break;
      sheet.flatten(context, node, nodeDraw);
      count++;
    }
    return nodes.slice(count);
  }

  /** Asks for the first bakes that are missing, and tells how many are. */
  private queue(scenes: readonly Scene[], nodes: readonly SceneNode[], { withStandIns = false } = {}): number {
    const { bakery, marks } = this;
    const papers = scenes.map(({ plan }) => paperRequest(plan)).filter(({ key }) => !this.textures.papers.has(key));
    const isMissing = (request: MarkRequest): boolean => !marks.has(request, 'full') && !bakery.peek(request, 'full');
    const missing = nodes.flatMap(withWetBeneath).map(requestOf).filter(isMissing);
    const next = missing.slice(0, BAKE_WINDOW);
    // While a slider is dragged, each value is replaced before its stand-in lands, and so starts no full bake.
    const hasStandIn = (request: MarkRequest): boolean =>
      marks.has(request, 'coarse') || !!bakery.peek(request, 'coarse');
    const full: BakeRequest[] = [...papers, ...(withStandIns ? next.filter(hasStandIn) : next)];
    const drafted = nodes.map(requestOf).filter(({ gesture }) => marks.isDraft && gesture.draftsCoarsely);
    bakery.want(
      this.name,
      withStandIns ? [...next, ...drafted].filter((request) => !hasStandIn(request)) : [],
      'coarse',
    );
    bakery.want(this.name, full, 'full');
    return papers.length + missing.length;
  }

  private async fetchPaper({ plan }: Scene): Promise<void> {
    const request = paperRequest(plan);
    if (this.textures.papers.get(request.key)) return;
    const outcome = await this.bakery.bake(request);
    if ('error' in outcome) throw new Error(`The paper could not be made: ${outcome.error.message}`);
    this.textures.addPaper(request, outcome.baked as PaperTile);
  }

  private async fetchMarks(nodes: readonly SceneNode[]): Promise<void> {
    const fetch = async ({ plan, beat }: SceneNode): Promise<void> => {
      const request = markRequest(plan);
      if (this.marks.find(request, 'full')) return;
      const outcome = await this.bakery.bake(request);
      if ('error' in outcome) throw new Error(`Beat "${beat.id}" (${beat.gesture}): ${outcome.error.message}`);
      this.marks.find(request, 'full', outcome);
    };
    await Promise.all(nodes.flatMap(withWetBeneath).map(fetch));
  }
}
