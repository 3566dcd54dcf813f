import { LRUCache } from 'lru-cache';
import { type Curve, progressAt } from './curve';

export const CONTACT_STEPS = 1024;

const SAMPLES = 2048;
/** Stands for "never" where Infinity would poison a filtered read. */
const NEVER = 1e6;

/** A curve turned inside out. Ink that is down stays down, so a curve that turns back only waits. */
export interface ContactTable {
  /** For evenly spaced progress from 0 to 1, the share of the beat at which it is first reached. */
  readonly shares: Float32Array;
  /** The most progress made by some share of the beat. */
  reachedBy(share: number): number;
}

function invertCurve(curve: Curve): ContactTable {
  const reached = new Float64Array(SAMPLES + 1);
  for (let sample = 0; sample <= SAMPLES; sample++) {
    reached[sample] = Math.max(sample ? reached[sample - 1] : 0, progressAt(curve, sample / SAMPLES));
  }
  let sample = 0;
  const shares = new Float32Array(CONTACT_STEPS).map((_, step) => {
    const progress = step / (CONTACT_STEPS - 1);
    while (sample <= SAMPLES && reached[sample] < progress) sample++;
    if (sample > SAMPLES) return NEVER;
    return sample ? (sample - (reached[sample] - progress) / (reached[sample] - reached[sample - 1])) / SAMPLES : 0;
  });
  const reachedBy = (share: number): number =>
    share < 0 ? 0 : Math.max(reached[Math.min(SAMPLES, Math.floor(share * SAMPLES))], progressAt(curve, share));
  return { shares, reachedBy };
}

const tables = new LRUCache<string, ContactTable>({ max: 256, memoMethod: (json) => invertCurve(JSON.parse(json)) });

export function contactTable(curve: Curve): ContactTable {
  return tables.memo(JSON.stringify(curve));
}
