import type { Texture, WebGLRenderTarget } from 'three';
import { type Affine, IDENTITY, scaleOf } from '../../basics/math/affine';
import { contactTable } from '../../basics/time/contactTable';
import { DENSITY } from '../../materials/pigment/inkRamp';
import type { Moment } from '../../scene/SceneNode';
import { onGround } from '../gpu/inkShader';
import { matrixOf } from '../gpu/resources';
import { type Grid, gridScale } from '../marks/grid';
import type { Surface } from '../marks/mark';
import { placeUniforms, type PaintContext } from './paintContext';

export interface Damp {
  /** Wetness at four evenly spaced moments of the beat, one a channel. */
  readonly texture: Texture;
  readonly fromSheet: Affine;
}

export interface SurfaceOptions {
  readonly grid?: Grid;
  readonly damp?: Damp;
  /** Records only wetness, into this channel. */
  readonly dampChannel?: number;
  readonly needs?: Surface['needs'];
  /** Adds the fragments' alpha to the target's. On the sheet, that records colours that cover. */
  readonly keepsAlpha?: boolean;
  /** For a matte: the density that is recorded as 1, whatever the pigment. */
  readonly solidAt?: number;
}

/** Accent is at its fullest where ink would be a little short of black. */
const ACCENT_PER_INK = DENSITY.accentFull / 1.2;

type Inking = Pick<Moment, 'toSheet' | 'time' | 'duration' | 'curve'> & {
  readonly params: { readonly pigment: string; readonly strength: number };
};

/** Binds a target and a moment to the uniforms that every ink shader shares. */
export function inkSurface(
  context: PaintContext,
  target: WebGLRenderTarget,
  moment: Inking,
  options: SurfaceOptions = {},
): Surface {
  const { gpu, textures, palette } = context;
  const { grid = context.grid, damp, dampChannel, needs = () => true, keepsAlpha, solidAt } = options;
  const { pigment, strength } = moment.params;

  const shared = {
    beatTime: moment.time,
    beatDuration: moment.duration,
    progressReached: contactTable(moment.curve).reachedBy(moment.time / moment.duration),
    contactMap: textures.contactMap(moment.curve),
    flowMap: textures.flow,
    dampMap: damp?.texture ?? null,
    sheetToDamp: matrixOf(damp?.fromSheet ?? IDENTITY),
    pigment: pigment === 'accent' && !solidAt ? [0, strength * ACCENT_PER_INK] : [strength / (solidAt ?? 1), 0],
    strength,
    isInkPale: palette.uniforms.isInkPale,
    dampChannel: [0, 1, 2, 3].map((channel) => Number(channel === dampChannel)),
  };
  return {
    grid,
    gpu,
    flowMap: textures.flow,
    isDamp: !!damp,
    needs,
    draw(plain, geometry, own, toSheet = moment.toSheet) {
      const shader = onGround(plain, { onTexture: !!context.paper.tint, isDamp: !!damp });
      const markPixel = 1 / (gridScale(grid) * scaleOf(toSheet));
      const uniforms = { ...shared, ...placeUniforms(context, grid, toSheet), markPixel, ...own };
      gpu.draw({
        target,
        shader,
        geometry,
        uniforms,
        blend: dampChannel !== undefined ? 'add' : keepsAlpha ? 'over' : 'thin',
      });
    },
  };
}
