import { NearestFilter, type WebGLRenderTarget } from 'three';
import { compose, IDENTITY, placement, scaleOf, transformRect } from '../../basics/math/affine';
import { SHEET_PIXELS } from '../../basics/math/sheetSpace';
import { type Box, rectOf } from '../../materials/wetSheet/cells';
import type { WetSheet } from '../../materials/wetSheet/simulate';
import { declarationOf } from '../../piece/declarations';
import type { Moment } from '../../scene/SceneNode';
import type { MarkToMix } from '../baking/requests';
import { Gpu } from '../gpu/Gpu';
import { onGround } from '../gpu/inkShader';
import { matrixOf } from '../gpu/resources';
import type { Gesture } from '../marks/gesture';
import { type Grid, gridScale, sheetToUnit } from '../marks/grid';
import type { Mark } from '../marks/mark';
import { clockUniforms } from '../painting/inkSurface';
import { SharedTextures } from '../painting/SharedTextures';

/** Marks are drawn side by side on pages of about this side, and read back together. */
const PAGE_SIDE = 512;

interface Slot {
  readonly index: number;
  readonly moment: Moment;
  readonly water: number;
  readonly x: number;
  readonly y: number;
}

/** Marks that are drawn side by side on one target, and how much of that they take. */
interface Page {
  readonly slots: Slot[];
  width: number;
  height: number;
}

/** Puts the marks that are due at a key on shelves. */
function pagesAt(
  due: readonly Omit<Slot, 'x' | 'y'>[],
  boxes: readonly Box[],
  side: Pick<Box, 'width' | 'height'>,
): Page[] {
  const pages: Page[] = [];
  let [x, y] = [0, 0];
  for (const slot of due) {
    const { width, height } = boxes[slot.index];
    if (x + width > side.width) [x, y] = [0, pages.at(-1)!.height];
    if (!pages.length || y + height > side.height) {
      pages.push({ slots: [], width: 0, height: 0 });
      [x, y] = [0, 0];
    }
    const page = pages.at(-1)!;
    page.slots.push({ ...slot, x, y });
    x += width;
    Object.assign(page, { width: Math.max(page.width, x), height: Math.max(page.height, y + height) });
  }
  return pages;
}

/** Draws marks alone on the wet sheet's cells, with the shaders that draw them in a frame, and reads them back. */
export class Prober {
  private readonly gpu = new Gpu(new OffscreenCanvas(1, 1));
  private readonly textures = new SharedTextures();

  get isWorking(): boolean {
    return !this.gpu.renderer.getContext().isContextLost();
  }

  open(marks: readonly MarkToMix[], boxes: readonly Box[], cell: number): Pick<WetSheet, 'probe'> & { close(): void } {
    const { gpu } = this;
    const [width, height] = (['width', 'height'] as const).map((side) => {
      const sides = boxes.map((box) => box[side]);
      return Math.max(
        ...sides,
        Math.min(
          PAGE_SIDE,
          sides.reduce((sum, each) => sum + each),
        ),
      );
    });
    const values = new Float32Array(4 * width * height);
    const due = new Map<number, Omit<Slot, 'x' | 'y'>[]>();
    /** Marks that share a bake share what is made of it, until the last of them has been probed. */
    const [made, lastKeys] = [new Map<unknown, Mark>(), new Map<unknown, number>()];
    for (const [index, { input, baked = input, probes }] of marks.entries()) {
      for (const { key, ...probe } of probes) (due.get(key) ?? due.set(key, []).get(key)!).push({ index, ...probe });
      lastKeys.set(baked, Math.max(probes.at(-1)!.key, lastKeys.get(baked) ?? -Infinity));
    }
    const names = new Set<string>();
    const targetOf = (page: number): WebGLRenderTarget => {
      names.add(`probe ${page}`);
      return gpu.target(`probe ${page}`, { width, height, filter: NearestFilter });
    };

    const drawKey = (key: number): Page[] => {
      const pages = pagesAt(due.get(key) ?? [], boxes, { width, height });
      for (const [number, page] of pages.entries()) {
        const target = targetOf(number);
        gpu.clear(target);
        for (const slot of page.slots) {
          const [source, box] = [marks[slot.index], boxes[slot.index]];
          const [gesture, { input, baked = input }] = [declarationOf<Gesture>(source), source];
          if (!made.has(baked)) made.set(baked, gesture.createMark(input ? gesture.bake!(input) : baked));
          // Through a viewport of its own, a mark gets the same values wherever on the page it lies.
          target.viewport.set(slot.x, slot.y, box.width, box.height);
          const grid = {
            width: box.width,
            height: box.height,
            region: transformRect(placement(0, 0, cell), rectOf(box)),
          };
          this.draw(made.get(baked)!, slot.moment, target, grid, source.loads.length > 1);
        }
      }
      gpu.renderer.getContext().flush();
      for (const [baked, mark] of made) if (lastKeys.get(baked)! <= key && made.delete(baked)) mark.dispose();
      return pages;
    };

    let ahead: Page[] | undefined;
    const probe: WetSheet['probe'] = (key, take) => {
      for (const [number, page] of (ahead ?? drawKey(key)).entries()) {
        gpu.renderer.readRenderTargetPixels(targetOf(number), 0, 0, page.width, page.height, values);
        if (!this.isWorking) throw new Error('the graphics context was lost');
        for (const { index, water, x, y } of page.slots)
          take(index, { values, water, box: { ...page, left: boxes[index].left - x, top: boxes[index].top - y } });
      }
      // The next key is drawn while this one is simulated.
      ahead = drawKey(key + 1);
    };
    const close = (): void => {
      for (const mark of made.values()) mark.dispose();
      for (const name of names) gpu.release(name);
    };
    return { probe, close };
  }

  private draw(mark: Mark, moment: Moment, target: WebGLRenderTarget, grid: Grid, hasSecond: boolean): void {
    const { gpu, textures } = this;
    const ground = { hasColour: false, hasTint: false, onTexture: false, isMelting: false, hasSecond };
    const shared = {
      ...clockUniforms(textures, moment),
      ...{ pigment: [1, 0], secondPigment: [0, 1], strength: 1, paperMap: textures.blankPaper.texture, paperLevel: 0 },
      sheetToClip: matrixOf(compose([2, 0, 0, 2, -1, -1], sheetToUnit(grid))),
      sheetToPaper: matrixOf(IDENTITY),
      sheetPixel: SHEET_PIXELS / gridScale(grid),
    };
    mark.draw(moment, {
      ...{ grid, gpu, flowMap: textures.flow, needs: () => true },
      draw(shader, geometry, own, toSheet = moment.toSheet) {
        const uniforms = {
          ...shared,
          markToSheet: matrixOf(toSheet),
          markPixel: 1 / (gridScale(grid) * scaleOf(toSheet)),
          ...own,
        };
        gpu.draw({ target, shader: onGround(shader, ground), geometry, uniforms, blend: 'thin' });
      },
    });
  }
}
