import type { BeatFacts } from '../../../scene/behaviour';
import { createTexture, type TextureFields, type TextureSettings } from '../../textures/settings';
import type { TextureSpecs } from './params';

/** Bolder than the textures themselves, since a brush draws them. */
const PATTERNS: Record<TextureSpecs['pattern']['default'], TextureFields> = {
  cracks: { kind: 'crackle' },
  threads: { kind: 'weave', params: { density: 34, thickness: 0.12, irregularity: 0.14, bend: 4, slubs: 0.7 } },
  rings: { kind: 'wood', params: { cut: 'end', density: 0.8, figure: 0.9, irregularity: 0.8 } },
  grain: { kind: 'wood', params: { cut: 'plank' } },
};

/** The texture that a beat draws: the piece's, or else one of its own seed. */
export function drawnTexture({
  gathered,
  params,
  seed,
}: Pick<BeatFacts<TextureSpecs, TextureSettings>, 'gathered' | 'params' | 'seed'>): TextureSettings {
  return gathered ?? createTexture({ ...PATTERNS[params.pattern], seed });
}
