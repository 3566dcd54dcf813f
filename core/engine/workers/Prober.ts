import { NearestFilter, type WebGLRenderTarget } from 'three';
import { compose, IDENTITY, placement, type Rect, scaleOf, transformRect } from '../../basics/math/affine';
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
import { sheetToUnit } from '../marks/grid';
import type { Mark } from '../marks/mark';
import { clockUniforms } from '../painting/inkSurface';
import { SharedTextures } from '../painting/SharedTextures';

/** Marks are drawn side by side on a target at least this wide and tall, and read back together. */
const LEAST_SIDE = 512;

interface Slot {
  readonly index: number;
  readonly moment: Moment;
  readonly x: number;
  readonly y: number;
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
    const [width, height] = (['width', 'height'] as const).map((side) =>
      Math.max(LEAST_SIDE, ...boxes.map((box) => box[side])),
    );
    const target = gpu.target('probe', { width, height, filter: NearestFilter });
    const values = new Float32Array(4 * width * height);
    /** Marks that share a bake share what is made of it, until the last of them has been probed. */
    const made = new Map<unknown, Mark>();
    const lastKeys = new Map<unknown, number>();
    for (const { baked, probes } of marks)
      lastKeys.set(baked, Math.max(probes.at(-1)!.key, lastKeys.get(baked) ?? -Infinity));

    const read = (slots: readonly Slot[], take: Parameters<WetSheet['probe']>[2]): void => {
      const [right, bottom] = [
        Math.max(...slots.map(({ index, x }) => x + boxes[index].width)),
        Math.max(...slots.map(({ index, y }) => y + boxes[index].height)),
      ];
      this.clip(target, [0, 0, right, bottom]);
      gpu.clear(target);
      for (const { index, moment, x, y } of slots) {
        const [source, box] = [marks[index], boxes[index]];
        if (!made.has(source.baked)) made.set(source.baked, declarationOf<Gesture>(source).createMark(source.baked));
        const region = transformRect(
          placement(0, 0, cell),
          rectOf({ left: box.left - x, top: box.top - y, width, height }),
        );
        this.clip(target, [x, y, x + box.width, y + box.height]);
        this.draw(made.get(source.baked)!, moment, target, region, source.loads.length > 1);
      }
      gpu.renderer.readRenderTargetPixels(target, 0, 0, right, bottom, values);
      if (!this.isWorking) throw new Error('the graphics context was lost');
      for (const { index, x, y } of slots)
        take(index, {
          values,
          box: { left: boxes[index].left - x, top: boxes[index].top - y, width: right, height: bottom },
        });
    };

    const probe: WetSheet['probe'] = (key, indices, take) => {
      let slots: Slot[] = [];
      let [x, y, shelf] = [0, 0, 0];
      for (const index of indices) {
        const [moment, box] = [marks[index].probes.find((each) => each.key === key)?.moment, boxes[index]];
        if (!moment) continue;
        if (x + box.width > width) [x, y] = [0, shelf];
        if (y + box.height > height) {
          read(slots, take);
          [slots, x, y, shelf] = [[], 0, 0, 0];
        }
        slots.push({ index, moment, x, y });
        [x, shelf] = [x + box.width, Math.max(shelf, y + box.height)];
      }
      if (slots.length) read(slots, take);
      for (const [baked, mark] of made) if (lastKeys.get(baked)! <= key && made.delete(baked)) mark.dispose();
    };
    const close = (): void => {
      for (const mark of made.values()) mark.dispose();
      gpu.release('probe');
    };
    return { probe, close };
  }

  private clip(target: WebGLRenderTarget, [left, top, right, bottom]: Rect): void {
    target.scissor.set(left, top, right - left, bottom - top);
    target.scissorTest = true;
  }

  private draw(mark: Mark, moment: Moment, target: WebGLRenderTarget, region: Rect, hasSecond: boolean): void {
    const { gpu, textures } = this;
    const grid = { width: target.width, height: target.height, region };
    const cell = (region[2] - region[0]) / grid.width;
    const ground = { hasColour: false, hasTint: false, onTexture: false, isMelting: false, hasSecond };
    const shared = {
      ...clockUniforms(textures, moment),
      ...{ pigment: [1, 0], secondPigment: [0, 1], strength: 1, paperMap: textures.blankPaper.texture, paperLevel: 0 },
      sheetToClip: matrixOf(compose([2, 0, 0, 2, -1, -1], sheetToUnit(grid))),
      sheetToPaper: matrixOf(IDENTITY),
      sheetPixel: SHEET_PIXELS * cell,
    };
    mark.draw(moment, {
      ...{ grid, gpu, flowMap: textures.flow, needs: () => true },
      draw(shader, geometry, own, toSheet = moment.toSheet) {
        const uniforms = { ...shared, markToSheet: matrixOf(toSheet), markPixel: cell / scaleOf(toSheet), ...own };
        gpu.draw({ target, shader: onGround(shader, ground), geometry, uniforms, blend: 'thin' });
      },
    });
  }
}
