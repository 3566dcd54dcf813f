import { RGFormat } from 'three';
import { type Affine, compose, placement, type Rect, unionOf } from '../../../../basics/math/affine';
import { mix, smoothstep } from '../../../../basics/math/scalar';
import { inkShader } from '../../../../engine/gpu/inkShader';
import { matrixOf, rectGeometry } from '../../../../engine/gpu/resources';
import type { Shader, Uniforms } from '../../../../engine/gpu/shader';
import { sheetToUnit } from '../../../../engine/marks/grid';
import type { Mark, Surface } from '../../../../engine/marks/mark';
import type { Moment } from '../../../../scene/SceneNode';
import type { DropBake } from '../bakeDrop';
import { keyAt, keyTime, SINKING_TIME } from '../flow/clock';
import { WORDS_PER_UNIT } from '../KeyRecorder';
import type { DropSpecs } from '../params';
import { sunkAtTime } from '../timing';
import { diffuse, tapReach } from './diffuse';
import ink from './ink.frag.glsl?raw';
import { inkRects } from './inkRects';
import { type KeyGeometry, keyGeometry } from './keyGeometry';
import { scratchGrid } from './scratchGrid';
import sheet from './sheet.frag.glsl?raw';
import vertex from './sheet.vert.glsl?raw';
import spread from './spread.glsl?raw';
import { SURFACE_SHADER, SURFACE_Y, surfaceRects, surfaceUniforms } from './surface';
import thread from './thread.frag.glsl?raw';

const SHEETS: Shader = { vertex, fragment: sheet };
const THREADS: Shader = { vertex, fragment: thread };
const INK = inkShader([spread, ink]);

const UNIT_TO_CLIP: Affine = [2, 0, 0, 2, -1, -1];
/** The ink opens out from the point of impact over about this share of its sinking. */
const OPENING = 0.03;
const THREAD_WIDTH = 0.001;
/** In the sheet's pixels. */
const FILTER_TAP = [0.38, 0.26] as const;

/** The ink at one moment. */
interface Sinking {
  readonly sunk: number;
  readonly key: number;
  readonly toMark: Affine;
  readonly rects: readonly Rect[];
}

function lookUniforms({ params }: Moment<DropSpecs>, { sunk, key }: Sinking): Uniforms {
  const staleness = smoothstep(0.03, mix(0.3, 1, params.trail), sunk);
  return {
    perWord: 1 / WORDS_PER_UNIT,
    along: (sunk * SINKING_TIME - keyTime(key)) / (keyTime(key + 1) - keyTime(key)),
    tone: mix(0.07, 0.95, params.veil ** 1.8),
    softness: params.softness,
    fading: [mix(0.1, mix(0.7, 0.1, params.trail), staleness), staleness * Math.min(1, 2 - 2 * params.trail)],
  };
}

export class DropMark implements Mark<DropSpecs> {
  private readonly square = rectGeometry([[0, 0, 1, 1]]);
  /** Only the key in use is on the GPU. */
  private uploaded?: KeyGeometry & { readonly key: number };

  constructor(private readonly baked: DropBake) {}

  footprint(moment: Moment<DropSpecs>): Rect[] {
    const sinking = this.sinkingAt(moment);
    return [...surfaceRects(moment), ...(sinking?.rects ?? [])];
  }

  draw(moment: Moment<DropSpecs>, surface: Surface): void {
    const sinking = this.sinkingAt(moment);
    if (sinking) this.drawInk(moment, surface, sinking);
    const rects = surfaceRects(moment);
    if (!rects.length) return;
    const geometry = rectGeometry(rects);
    surface.draw(SURFACE_SHADER, geometry, surfaceUniforms(moment));
    geometry.dispose();
  }

  dispose(): void {
    this.square.dispose();
    this.unload();
  }

  private sinkingAt(moment: Moment<DropSpecs>): Sinking | undefined {
    const sunk = sunkAtTime(moment, moment.time);
    if (!sunk) return undefined;
    const key = keyAt(sunk * SINKING_TIME);
    const opened = -Math.expm1(-sunk / OPENING);
    const rects = inkRects(this.baked.keys[key], opened);
    return rects.length ? { sunk, key, toMark: placement(0, SURFACE_Y, opened), rects } : undefined;
  }

  private drawInk(moment: Moment<DropSpecs>, surface: Surface, sinking: Sinking): void {
    const { gpu } = surface;
    const grid = scratchGrid(
      surface.grid,
      moment.toSheet,
      unionOf(sinking.rects),
      gpu.renderer.capabilities.maxTextureSize,
    );
    if (!grid) return;
    const sheetToMap = sheetToUnit(grid);
    const inkToClip = matrixOf([UNIT_TO_CLIP, sheetToMap, moment.toSheet, sinking.toMark].reduce(compose));
    const uniforms = { ...lookUniforms(moment, sinking), inkToClip };
    const { sheets, threads } = this.upload(sinking.key);
    const target = gpu.target('drop sheets', { ...grid, format: RGFormat });
    gpu.clear(target);
    gpu.draw({ target, shader: SHEETS, geometry: sheets, uniforms, blend: 'add' });
    const threadUniforms = { ...uniforms, weight: THREAD_WIDTH * grid.perUnit };
    gpu.draw({
      target,
      shader: THREADS,
      geometry: threads,
      uniforms: threadUniforms,
      blend: 'add',
      primitive: 'lines',
    });

    const haze = mix(0.06, 0.7, moment.params.softness ** 2) * mix(0.5, 1, sinking.sunk);
    const geometry = rectGeometry(sinking.rects);
    surface.draw(INK, geometry, {
      crispMap: target.texture,
      cloudMap: diffuse(gpu, this.square, grid, target.texture, haze),
      sheetToMap: matrixOf(sheetToMap),
      reach: tapReach(grid, FILTER_TAP[0] * grid.oversampling, FILTER_TAP[1] * grid.oversampling),
      isOversampled: grid.oversampling > 1,
      surfaceY: SURFACE_Y,
    });
    geometry.dispose();
  }

  private upload(key: number): KeyGeometry {
    if (this.uploaded?.key !== key) {
      this.unload();
      this.uploaded = { key, ...keyGeometry(this.baked.keys[key]) };
    }
    return this.uploaded;
  }

  private unload(): void {
    this.uploaded?.sheets.dispose();
    this.uploaded?.threads.dispose();
    this.uploaded = undefined;
  }
}
