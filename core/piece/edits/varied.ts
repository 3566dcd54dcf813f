import type { Beat } from '../schema';
import { merged } from './change';

/** So that marks whose seeds are neighbours do not just take over one another's looks. */
const SEED_STRIDE = 1009;
/** Leaves room for any count within the longest id. */
const LONGEST_STEM = 70;

/** A beat `steps` variations on. As many steps back give the beat as it was. */
export function varied(beat: Beat, steps: number): Beat {
  if (beat.seed !== undefined) return { ...beat, seed: (beat.seed + steps * SEED_STRIDE) % Number.MAX_SAFE_INTEGER };
  const [, stem, taken = 0] = /^(.*?)(?:~(-?\d+))?$/s.exec(beat.seedId ?? beat.id)!;
  const seedId = Number(taken) + steps ? `${stem.slice(0, LONGEST_STEM)}~${Number(taken) + steps}` : stem;
  return merged(beat, { seedId: seedId === beat.id ? undefined : seedId });
}
