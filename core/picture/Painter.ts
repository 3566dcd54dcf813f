import type { Bakery } from '../baking/Bakery';
import type { MarkOrder, Order } from '../baking/order';
import type { Rect } from '../math/affine';
import type { PaperTile } from '../paper/bakePaper';
import type { Piece } from '../piece/schema';
import { Gpu } from './gpu/Gpu';
import type { CastMember } from './scene/castMember';
import { frameScenes, type Scene } from './scene/frameScenes';
import type { Layer } from './scene/layers';
import type { View } from './scene/view';
import { showLifted } from './sheet/colourPasses';
import { MarkShelf } from './sheet/MarkShelf';
import type { Setting } from './sheet/setting';
import { Sheet } from './sheet/Sheet';
import { stampOf } from './sheet/stamp';
import { Supplies } from './sheet/Supplies';

export interface DrawResult {
  /** False while something stands in for a bake. Draw again when the bakery reports one. */
  readonly complete: boolean;
  /** Boxes of whole pixels, from the top left, that hold all that differs from the frame drawn before. */
  readonly changed: readonly Rect[];
}

/** Bakes asked for at once: enough to keep the workers busy, too few to push one another out of the cache. */
const BAKE_WINDOW = 6;

let painters = 0;

function membersOf({ member, wetBeneath }: Layer): CastMember[] {
  return [member, ...wetBeneath.map((wet) => wet.member)];
}

/**
 * Draws frames of pieces on a canvas. Preview, thumbnails and export all come through here. It repaints only what has
 * changed, so nothing else may clear the canvas: copy from it, but never transfer it or set its size.
 */
export class Painter {
  private readonly name = `painter ${++painters}`;
  private readonly gpu: Gpu;
  private supplies!: Supplies;
  private shelf!: MarkShelf;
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
    return this.shelf.bytes;
  }

  /** Waits until `draw` can give this frame in full. Rejects, naming the beat, if a bake fails. */
  async prepare(piece: Piece, view: View): Promise<void> {
    const scenes = frameScenes(piece, view);
    const unflattened: Layer[] = [];
    for (const scene of scenes) {
      this.queue([scene], this.layersOf(piece, view, scene));
      await this.fetchPaper(scene);
      // Flattening each mark as it arrives lets a shot hold more of them than the caches do.
      let layers = this.layersOf(piece, view, scene);
      while (scene.grid && layers[0]?.isSettled && layers.length > BAKE_WINDOW) {
        this.queue([scene], layers);
        await this.fetchMarks([layers[0]]);
        this.flatten(this.settingOf(piece, view, scene), { untilLeft: layers.length - 1 });
        layers = this.layersOf(piece, view, scene);
        this.shelf.trim();
      }
      unflattened.push(...layers);
    }
    await this.fetchMarks(unflattened);
  }

  /**
   * Draws a frame at once, with stand-ins for the bakes that are not ready, and asks for those. A draft may show coarse
   * marks, and keep them flattened: draw it at another size than the finished frame.
   */
  draw(piece: Piece, view: View, { isDraft = false } = {}): DrawResult {
    this.shelf.isDraft = isDraft;
    const { width, height } = view;
    if (this.canvas.width !== width || this.canvas.height !== height) this.gpu.renderer.setSize(width, height, false);
    const scenes = frameScenes(piece, view);
    const drawn: Layer[] = [];
    let changed: readonly Rect[] | undefined;
    for (const scene of scenes) {
      const paper = this.bakery.peek(scene.plan.paper, 'full');
      if (paper && 'baked' in paper) this.supplies.addPaper(scene.plan.paper, paper.baked as PaperTile);
      const setting = this.settingOf(piece, view, scene);
      const layers = this.flatten(setting);
      this.sheets[1 - (scene.shotIndex % 2)].yieldCanvas();
      changed = this.sheetOf(scene).paint(setting, layers);
      if (setting.lifted && scene === scenes.at(-1)) showLifted(setting, setting.lifted, view.pass === 'matte');
      drawn.push(...layers);
    }
    const missing = this.queue(scenes, drawn, { withStandIns: true });
    this.shelf.trim();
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
    this.shelf.dispose();
    this.supplies.dispose();
    this.gpu.dispose();
  }

  private readonly startOver = (): void => {
    this.gpu.enableFloats();
    this.supplies = new Supplies();
    this.shelf = new MarkShelf(this.bakery, this.maxMarkBytes);
    this.sheets = [new Sheet('even'), new Sheet('odd')];
  };

  private read([left, low, right, high]: Rect, into: Uint8Array): void {
    const gl = this.gpu.renderer.getContext();
    this.gpu.renderer.setRenderTarget(null);
    gl.readPixels(left, low, right - left, high - low, gl.RGBA, gl.UNSIGNED_BYTE, into);
    if (gl.isContextLost()) throw new Error('The graphics context was lost while drawing.');
  }

  private sheetOf({ shotIndex }: Scene): Sheet {
    return this.sheets[shotIndex % 2];
  }

  private settingOf(piece: Piece, { width, height, pass }: View, scene: Scene): Setting {
    const { gpu, supplies, shelf } = this;
    const paper = supplies.papers.get(scene.plan.paper.key) ?? supplies.blankPaper;
    const grid = scene.grid ?? { width, height, region: scene.camera.view };
    const palette = supplies.palette(piece.palette);
    const lifted = pass === 'alpha' || pass === 'matte' ? gpu.target('lifted', { width, height }) : undefined;
    return this.sheetOf(scene).withPaperLaid({ gpu, supplies, shelf, scene, paper, grid, palette, lifted });
  }

  private layersOf(piece: Piece, view: View, scene: Scene): readonly Layer[] {
    return this.sheetOf(scene).unflattened(this.settingOf(piece, view, scene), this.bakery.sources.id);
  }

  /** Flattens settled layers from the bottom, and gives the rest. Unless told how far, it spares one being edited. */
  private flatten(setting: Setting, { untilLeft }: { untilLeft?: number } = {}): readonly Layer[] {
    const sheet = this.sheetOf(setting.scene);
    const layers = sheet.unflattened(setting, this.bakery.sources.id);
    let count = 0;
    for (const layer of layers.slice(0, layers.length - (untilLeft ?? 0))) {
      const isBaked = (): boolean => membersOf(layer).every(({ order }) => this.shelf.find(order, 'full'));
      const stamp = setting.scene.grid && layer.isSettled && isBaked() && stampOf(setting, layer);
      if (!stamp || (untilLeft === undefined && !sheet.isShowing(stamp))) break;
      sheet.flatten(setting, layer, stamp);
      count++;
    }
    return layers.slice(count);
  }

  /** Asks for the first bakes that are missing, and tells how many are. */
  private queue(scenes: readonly Scene[], layers: readonly Layer[], { withStandIns = false } = {}): number {
    const { bakery, shelf } = this;
    const papers = scenes.map(({ plan }) => plan.paper).filter(({ key }) => !this.supplies.papers.has(key));
    const isMissing = (order: MarkOrder): boolean => !shelf.has(order, 'full') && !bakery.peek(order, 'full');
    const missing = layers
      .flatMap(membersOf)
      .map(({ order }) => order)
      .filter(isMissing);
    const next = missing.slice(0, BAKE_WINDOW);
    // While a slider is dragged, each value is replaced before its stand-in lands, and so starts no full bake.
    const hasStandIn = (order: MarkOrder): boolean => shelf.has(order, 'coarse') || !!bakery.peek(order, 'coarse');
    const full: Order[] = [...papers, ...(withStandIns ? next.filter(hasStandIn) : next)];
    const drafted = layers
      .map(({ member }) => member.order)
      .filter(({ gesture }) => shelf.isDraft && gesture.draftsCoarsely);
    bakery.want(this.name, withStandIns ? [...next, ...drafted].filter((order) => !hasStandIn(order)) : [], 'coarse');
    bakery.want(this.name, full, 'full');
    return papers.length + missing.length;
  }

  private async fetchPaper({ plan }: Scene): Promise<void> {
    if (this.supplies.papers.get(plan.paper.key)) return;
    const outcome = await this.bakery.bake(plan.paper);
    if ('error' in outcome) throw new Error(`The paper could not be made: ${outcome.error.message}`);
    this.supplies.addPaper(plan.paper, outcome.baked as PaperTile);
  }

  private async fetchMarks(layers: readonly Layer[]): Promise<void> {
    const fetch = async ({ order, beat }: CastMember): Promise<void> => {
      if (this.shelf.find(order, 'full')) return;
      const outcome = await this.bakery.bake(order);
      if ('error' in outcome) throw new Error(`Beat "${beat.id}" (${beat.gesture}): ${outcome.error.message}`);
      this.shelf.find(order, 'full', outcome);
    };
    await Promise.all(layers.flatMap(membersOf).map(fetch));
  }
}
