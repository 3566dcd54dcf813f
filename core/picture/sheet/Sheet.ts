import { type BufferGeometry, UnsignedByteType, type WebGLRenderTarget } from 'three';
import { invert } from '../../math/affine';
import composite from '../glsl/composite.frag.glsl?raw';
import light from '../glsl/light.glsl?raw';
import paper from '../glsl/paper.glsl?raw';
import present from '../glsl/present.frag.glsl?raw';
import restore from '../glsl/restore.frag.glsl?raw';
import type { Shader, Uniforms } from '../gpu/Gpu';
import { PLAIN_VERTEX } from '../gpu/inkShader';
import { matrixOf, rectGeometry, unitToRect } from '../gpu/resources';
import { sheetToPixels, sheetToUnit } from '../scene/grid';
import type { Layer } from '../scene/layers';
import { damageBetween, type Imprint } from './damage';
import { placeUniforms, type Setting } from './setting';
import { type Stamp, stampOf } from './stamp';
import { drawVeil } from './veil';

const RESTORE: Shader = { vertex: PLAIN_VERTEX, fragment: restore };
const COMPOSITE: Shader = { vertex: PLAIN_VERTEX, fragment: [paper, light, composite].join('\n') };
const PRESENT: Shader = { vertex: PLAIN_VERTEX, fragment: [light, present].join('\n') };

function mapsOf(target?: WebGLRenderTarget): Uniforms {
  const [densityMap = null, colourMap = null] = target?.textures ?? [];
  return { densityMap, colourMap, hasDensity: !!densityMap, hasColour: !!colourMap };
}

/**
 * Paints one shot. Where the scene has a grid fixed to the sheet, it keeps the settled marks flattened and the whole
 * picture coloured, and repaints only the tiles that changed. Flattened or not, a mark goes through the same draw onto
 * the same pixels in the same order, so what is kept never shows in the result.
 */
export class Sheet {
  private groundKey = '';
  private paletteKey = '';
  private flattened: (Imprint & { readonly layerSignature: string })[] = [];
  /** What the kept picture shows. Undefined when there is none. */
  private shown?: readonly Imprint[];

  constructor(private readonly name: string) {}

  /** Drops what no longer holds, and gives the layers that lie above the flattened ones. */
  unflattened(setting: Setting, sourcesId: number): readonly Layer[] {
    const { scene, palette } = setting;
    const { plan, layers } = scene;
    // The colour layer is stored against the paper's colour.
    const colourKey = plan.needsColour && palette.uniforms.paperColour;
    const groundKey = JSON.stringify([scene.grid, plan.sheetSeed, setting.paper.texture.id, colourKey, sourcesId]);
    if (groundKey !== this.groundKey || palette.key !== this.paletteKey) this.shown = undefined;
    const stillHolds = this.flattened.every(({ layerSignature }, i) => layerSignature === layers[i]?.signature);
    if (groundKey !== this.groundKey || !stillHolds) this.flattened = [];
    this.groundKey = groundKey;
    this.paletteKey = palette.key;
    return layers.slice(this.flattened.length);
  }

  /** Adds the lowest unflattened layer, which must be settled and fully baked, to the flattened ones. */
  flatten(setting: Setting, layer: Layer, stamp: Stamp): void {
    const target = this.densityTarget(setting, 'settled');
    if (!this.flattened.length) setting.gpu.clear(target);
    stamp.draw(target);
    this.flattened.push({ signature: stamp.signature, rects: stamp.rects, layerSignature: layer.signature });
  }

  isShowing(stamp: Stamp): boolean {
    return !!this.shown?.some(({ signature }) => signature === stamp.signature);
  }

  /** Draws the scene onto the canvas, given the layers above the flattened ones. */
  paint(setting: Setting, layers: readonly Layer[]): void {
    const stamps = layers.flatMap((layer) => stampOf(setting, layer) ?? []);
    if (setting.scene.grid) this.paintKept(setting, stamps);
    else this.paintAfresh(setting, stamps);
  }

  private paintAfresh(setting: Setting, stamps: readonly Stamp[]): void {
    const density = this.densityTarget(setting, 'density');
    setting.gpu.clear(density);
    this.ink(setting, density, stamps);
    this.show(setting, COMPOSITE, { ...mapsOf(density), drawsFrame: true, lastRow: setting.grid.height - 1 });
  }

  private paintKept(setting: Setting, stamps: readonly Stamp[]): void {
    const { gpu, scene, grid } = setting;
    const picture = gpu.target(`${this.name} picture`, { ...grid, type: UnsignedByteType });
    const now = [...this.flattened, ...stamps].map(({ signature, rects }) => ({ signature, rects }));
    const damage = damageBetween(grid, scene.veil ? undefined : this.shown, now);
    const runs = damage.runs();
    if (runs.length) {
      const density = this.densityTarget(setting, 'density');
      const settled = this.flattened.length ? this.densityTarget(setting, 'settled') : undefined;
      const geometry = rectGeometry(runs);
      // Marks spill past the damaged tiles, but nothing there is read before it is restored again.
      this.overTiles(setting, density, RESTORE, geometry, mapsOf(settled));
      this.ink(
        setting,
        density,
        stamps.filter(({ rects }) => rects.some((rect) => damage.touches(rect))),
      );
      this.overTiles(setting, picture, COMPOSITE, geometry, { ...mapsOf(density), drawsFrame: false, lastRow: 0 });
      geometry.dispose();
    }
    this.shown = scene.veil ? undefined : now;
    this.show(setting, PRESENT, { pictureMap: picture.texture, sheetToPicture: matrixOf(sheetToUnit(grid)) });
  }

  private ink(setting: Setting, target: WebGLRenderTarget, stamps: readonly Stamp[]): void {
    for (const stamp of stamps) stamp.draw(target);
    if (setting.scene.veil) drawVeil(setting, target, setting.scene.veil);
  }

  private overTiles(
    setting: Setting,
    target: WebGLRenderTarget,
    shader: Shader,
    geometry: BufferGeometry,
    own: Uniforms,
  ): void {
    const placed = placeUniforms(setting, setting.grid, invert(sheetToPixels(setting.grid)));
    setting.gpu.draw({ target, shader, geometry, uniforms: { ...placed, ...lightUniforms(setting), ...own } });
  }

  private show(setting: Setting, shader: Shader, own: Uniforms): void {
    const { camera, opacity } = setting.scene;
    const placed = placeUniforms(setting, { ...setting.grid, region: camera.view }, unitToRect(camera.view), true);
    const uniforms = { ...placed, ...lightUniforms(setting), ...own };
    const blend = opacity < 1 ? 'over' : 'replace';
    setting.gpu.draw({ target: null, shader, geometry: setting.supplies.unitSquare, uniforms, blend });
  }

  private densityTarget({ gpu, grid, scene }: Setting, role: 'density' | 'settled'): WebGLRenderTarget {
    return gpu.target(`${this.name} ${role}`, { ...grid, attachments: scene.plan.needsColour ? 2 : 1 });
  }
}

function lightUniforms({ palette, scene }: Setting): Uniforms {
  const sheetToFrame = matrixOf(sheetToUnit({ region: scene.camera.view }));
  return { ...palette.uniforms, sheetToFrame, opacity: scene.opacity };
}
