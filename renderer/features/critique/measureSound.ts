import type { Piece } from '@moyun/core';
import { measureMelody, measureMix, type MixMeasures } from '@moyun/core/critique';
import type { Mix, StemName } from '@moyun/core/sound';
import { scorer } from '../../base/mix/score';
import { useSources } from '../../base/sources/sources';

const known = new WeakMap<Mix, MixMeasures>();

/** The studio's own scorer has every cue and track at hand, and gives the same mix while the sound is unchanged. */
export async function measureSound(piece: Piece, signal: AbortSignal): Promise<MixMeasures> {
  const render = (stem?: StemName): Promise<Mix> =>
    scorer.render(piece, useSources.getState().sources, { stem, signal });
  const mix = await render();
  if (known.has(mix)) return known.get(mix)!;
  const measures = { ...measureMix(mix), melody: await measureMelody(piece, mix, () => render('melody'), signal) };
  // A stem takes the place of the whole as the scorer's latest, so the whole is asked for again.
  known.set(await render(), measures);
  return measures;
}
