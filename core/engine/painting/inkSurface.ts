import type { Texture, WebGLRenderTarget } from 'three';
import { type Affine, IDENTITY, scaleOf } from '../../basics/math/affine';
import { contactTable } from '../../basics/time/contactTable';
import { INK } from '../../materials/pigment/paints';
import { pigmentsOf } from '../../piece/commonParams';
import type { Moment } from '../../scene/SceneNode';
import { onGround } from '../gpu/inkShader';
import { matrixOf } from '../gpu/resources';
import type { Uniforms } from '../gpu/shader';
import { gridScale } from '../marks/grid';
import type { Surface } from '../marks/mark';
import { laidOf, placeUniforms, type PaintContext } from './paintContext';
import type { SharedTextures } from './SharedTextures';

/** What the wet sheet has made of a mark. */
export interface Melt {
  readonly texture: Texture;
  readonly fromSheet: Affine;
}

export interface SurfaceOptions {
  readonly melt?: Melt;
  /** What is drawn is the part that has melted, and not the rest. */
  readonly drawsMelted?: boolean;
  readonly needs?: Surface['needs'];
  /** Adds the fragments' alpha to the target's. On the sheet, that records colours that cover. */
  readonly keepsAlpha?: boolean;
  /** For a matte: the density that is recorded as 1, whatever the pigment. */
  readonly solidAt?: number;
}

type Clock = Pick<Moment, 'time' | 'duration' | 'curve'>;
type Inking = Clock &
  Pick<Moment, 'toSheet'> & { readonly params: { readonly pigment: string; readonly strength: number } };

/** What `inputs.glsl` reads of a moment. */
export function clockUniforms(textures: SharedTextures, { time, duration, curve }: Clock): Uniforms {
  return {
    beatTime: time,
    beatDuration: duration,
    progressReached: contactTable(curve).reachedBy(time / duration),
    contactMap: textures.contactMap(curve),
    flowMap: textures.flow,
  };
}

/** Binds a target and a moment to the uniforms that every ink shader shares. */
export function inkSurface(
  context: PaintContext,
  target: WebGLRenderTarget,
  moment: Inking,
  options: SurfaceOptions = {},
): Surface {
  const { gpu, grid, textures, palette } = context;
  const { melt, drawsMelted, needs = () => true, keepsAlpha, solidAt } = options;
  const { strength } = moment.params;
  const names = pigmentsOf(moment.params);
  // A drawing's reds are its second pigment. A second load that keys have taken away is left as the first.
  const [first, second] = [names[0], names[1] ?? (drawsMelted ? names[0] : 'accent')].map((name) =>
    solidAt ? INK : palette.paintOf(name),
  );
  const [pigment, secondPigment] = [first, second].map(({ amounts }) =>
    amounts.map((amount) => (amount * strength) / (solidAt ?? 1)),
  );

  const shared = {
    ...clockUniforms(textures, moment),
    ...{ pigment, secondPigment, strength, isInkPale: palette.uniforms.isInkPale, hazeBend: palette.uniforms.hazeBend },
    ...{ tint: first.tint, secondTint: second.tint, traits: first.traits, secondTraits: second.traits },
    mixMap: melt?.texture ?? null,
    sheetToMix: matrixOf(melt?.fromSheet ?? IDENTITY),
  };
  const ground = {
    ...laidOf(context),
    onTexture: !!context.paper.tint,
    isMelting: !!melt && !drawsMelted,
    hasSecond: names.length > 1,
  };
  return {
    grid,
    gpu,
    flowMap: textures.flow,
    needs,
    draw(plain, geometry, own, toSheet = moment.toSheet) {
      const markPixel = 1 / (gridScale(grid) * scaleOf(toSheet));
      const uniforms = { ...shared, ...placeUniforms(context, grid, toSheet), markPixel, ...own };
      gpu.draw({ target, shader: onGround(plain, ground), geometry, uniforms, blend: keepsAlpha ? 'over' : 'thin' });
    },
  };
}
