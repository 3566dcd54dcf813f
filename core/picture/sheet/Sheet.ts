import { FloatType, type Texture, UnsignedByteType, type WebGLRenderTarget } from 'three';
import type { Tiles } from '../../fields/Tiles';
import type { Rect } from '../../math/affine';
import type { Layer } from '../scene/layers';
import { colourIn, photograph, restoreDensity } from './colourPasses';
import { allTiles, damageBetween, type Imprint, tilesUnder } from './damage';
import { layPaper } from './layPaper';
import { type Setting, sheetToTile } from './setting';
import { type Stamp, stampOf } from './stamp';
import { drawVeil } from './veil';

/**
 * Paints one shot. Where the scene has a grid fixed to the sheet, it keeps the settled marks flattened and the whole
 * picture coloured (on the canvas itself if the camera is still), and repaints only the tiles that changed. Flattened
 * or not, a mark goes through the same draw onto the same pixels in the same order, so what is kept never shows.
 */
export class Sheet {
  private laid?: { readonly key: string; readonly texture: Texture };
  private groundKey = '';
  private colouringKey = '';
  private flattened: (Imprint & { readonly layerSignature: string })[] = [];
  /** What the kept picture shows. Undefined when there is none. */
  private shown?: readonly Imprint[];
  private isKeptOnCanvas = false;

  constructor(private readonly name: string) {}

  /** The setting, with its paper laid on the scene's grid if it has one. */
  withPaperLaid(setting: Setting): Setting {
    const { scene, paper } = setting;
    if (!scene.grid) return setting;
    const key = JSON.stringify([scene.grid, sheetToTile(setting), paper.texture.id]);
    if (this.laid?.key !== key) this.laid = { key, texture: layPaper(setting, `${this.name} paper`) };
    return { ...setting, laidPaper: this.laid.texture };
  }

  /** Drops what no longer holds, and gives the layers that lie above the flattened ones. */
  unflattened(setting: Setting, sourcesId: number): readonly Layer[] {
    const { scene, palette } = setting;
    const { plan, layers } = scene;
    // Marks may read whether the ink is paler than the paper.
    const colourKey = [plan.needsColour, palette.uniforms.isInkPale];
    const paperKey = [plan.sheetSeed, setting.paper.texture.id, plan.material?.sheetToTile];
    const groundKey = JSON.stringify([scene.grid, paperKey, colourKey, sourcesId]);
    const colouringKey = `${palette.key} ${!!setting.lifted} ${plan.material?.colour}`;
    if (groundKey !== this.groundKey || colouringKey !== this.colouringKey) this.shown = undefined;
    const stillHolds = this.flattened.every(
      ({ layerSignature }, i) => layerSignature === layers[i]?.signature && layers[i].isSettled,
    );
    if (groundKey !== this.groundKey || !stillHolds) this.flattened = [];
    this.groundKey = groundKey;
    this.colouringKey = colouringKey;
    return layers.slice(this.flattened.length);
  }

  /** Adds the lowest unflattened layer, which must be settled and fully baked, to the flattened ones. */
  flatten(setting: Setting, layer: Layer, stamp: Stamp): void {
    const target = this.densityTarget(setting, 'settled');
    if (!this.flattened.length) setting.gpu.clear(target);
    stamp.draw(target);
    const { signature, time, rects } = stamp;
    this.flattened.push({ signature, time, rects, layerSignature: layer.signature });
  }

  isShowing(stamp: Stamp): boolean {
    return !!this.shown?.some(({ signature, time }) => signature === stamp.signature && time === stamp.time);
  }

  /** Draws the scene onto the canvas, given the layers above the flattened ones. Gives the pixels repainted, unless all were. */
  paint(setting: Setting, layers: readonly Layer[]): readonly Rect[] | undefined {
    const { gpu, scene, grid, lifted } = setting;
    const stamps = layers.flatMap((layer) => stampOf(setting, layer) ?? []);
    if (!scene.grid) return void this.repaint(setting, null, allTiles(grid), stamps);
    const type = lifted ? FloatType : UnsignedByteType;
    const attachments = scene.plan.needsColour ? 2 : 1;
    const picture = scene.isGridInFrame ? null : gpu.target(`${this.name} picture`, { ...grid, type, attachments });
    if (this.isKeptOnCanvas !== !picture || scene.veil) this.shown = undefined;
    this.isKeptOnCanvas = !picture;
    const now = [...this.flattened, ...stamps];
    const damage = damageBetween(grid, this.shown, now);
    this.repaint(setting, picture, damage, stamps);
    this.shown = scene.veil ? undefined : now.map(({ signature, time, rects }) => ({ signature, time, rects }));
    return picture ? void photograph(setting, picture) : damage.runs();
  }

  /** Tells it that another sheet is about to paint the canvas. */
  yieldCanvas(): void {
    if (this.isKeptOnCanvas) this.shown = undefined;
  }

  private repaint(setting: Setting, target: WebGLRenderTarget | null, damage: Tiles, stamps: readonly Stamp[]): void {
    if (!damage.runs().length) return;
    const { gpu, grid, scene } = setting;
    const marked = [...this.flattened, ...stamps].flatMap(({ rects }) => rects);
    const [inked, bare] = damage.split(scene.veil?.kind === 'flood' ? damage : tilesUnder(grid, marked));
    colourIn(setting, target, bare);
    if (!inked.length) return;
    const density = this.densityTarget(setting, 'density');
    const settled = this.flattened.length ? this.densityTarget(setting, 'settled') : undefined;
    if (scene.grid) restoreDensity(setting, density, inked, settled);
    else gpu.clear(density);
    // Marks spill past the damaged tiles, but nothing there is read before it is restored again.
    for (const stamp of stamps) stamp.draw(density, damage);
    if (scene.veil) drawVeil(setting, density, scene.veil);
    colourIn(setting, target, inked, density);
  }

  private densityTarget({ gpu, grid, scene }: Setting, role: 'density' | 'settled'): WebGLRenderTarget {
    return gpu.target(`${this.name} ${role}`, { ...grid, attachments: scene.plan.needsColour ? 2 : 1 });
  }
}
