import { mipLevel, MIPMAPS } from '../../basics/fields/mipmaps';
import { type Affine, compose, invert, type Rect, scaleOf, transformRect, unitToRect } from '../../basics/math/affine';
import { eachCell, type WetBake } from '../../materials/water/packWetBake';
import type { GestureSpecs } from '../../piece/declarations';
import type { Moment } from '../../scene/SceneNode';
import { dataTexture, matrixOf, rectGeometry } from '../gpu/resources';
import type { Shader, Uniforms } from '../gpu/shader';
import { type Grid, gridScale } from './grid';
import type { Mark } from './mark';

const BYTES_PER_CELL = 16 + 2 * 4 * MIPMAPS;

function unpack({ width, height, storedRuns, ...packed }: WetBake): [Float32Array, Uint8Array, Uint8Array] {
  const clocks = new Float32Array(4 * width * height);
  for (let i = 3; i < clocks.length; i += 4) clocks[i] = 1;
  const [laid, soak] = [new Uint32Array(width * height), new Uint32Array(width * height)];
  const [packedLaid, packedSoak] = [new Uint32Array(packed.laid.buffer), new Uint32Array(packed.soak.buffer)];
  eachCell(storedRuns, width, (cell, at) => {
    for (let channel = 0; channel < 4; channel++) clocks[4 * cell + channel] = packed.clocks[4 * at + channel] / 0xffff;
    laid[cell] = packedLaid[at];
    soak[cell] = packedSoak[at];
  });
  return [clocks, new Uint8Array(laid.buffer), new Uint8Array(soak.buffer)];
}

export function cellsToMark({ region, width, height }: WetBake): Affine {
  return compose(unitToRect(region), invert(unitToRect([0, 0, width, height])));
}

/** The mipmap to read of a field that lies in mark space. */
export function fieldLevel(cellsPerUnit: number, { toSheet }: Pick<Moment, 'toSheet'>, grid: Grid): number {
  return mipLevel(cellsPerUnit / (gridScale(grid) * scaleOf(toSheet)));
}

export interface WetDrawing<Specs extends GestureSpecs> {
  /** It includes `wetInk.glsl`. */
  shaderAt(moment: Moment<Specs>): Shader;
  /** Those of the shader's own. */
  uniformsAt(moment: Moment<Specs>): Uniforms;
  /** Where it has ink so far, if that is less than all that the bake may ever ink. */
  areaAt?(moment: Moment<Specs>): readonly Rect[];
}

export function createWetMark<Specs extends GestureSpecs>(baked: WetBake, drawing: WetDrawing<Specs>): Mark<Specs> {
  const { width, height, region, cellsPerUnit } = baked;
  const [clocks, laid, soak] = unpack(baked);
  const maps = {
    clockMap: dataTexture(clocks, width, height),
    laidMap: dataTexture(laid, width, height, { mipmaps: true }),
    soakMap: dataTexture(soak, width, height, { mipmaps: true }),
  };
  const fields = {
    ...maps,
    markToField: matrixOf(invert(unitToRect(region))),
    furthest: baked.furthest / cellsPerUnit,
  };
  const toMark = cellsToMark(baked);
  const area = baked.inkRuns.map((run) => transformRect(toMark, run));
  const { shaderAt, uniformsAt, areaAt = () => area } = drawing;
  return {
    bytes: BYTES_PER_CELL * width * height,
    footprint: areaAt,
    draw(moment, surface) {
      const geometry = rectGeometry(areaAt(moment).filter(surface.needs));
      const level = fieldLevel(cellsPerUnit, moment, surface.grid);
      surface.draw(shaderAt(moment), geometry, { ...fields, fieldLevel: level, ...uniformsAt(moment) });
      geometry.dispose();
    },
    dispose() {
      for (const texture of Object.values(maps)) texture.dispose();
    },
  };
}
