import type { Composition } from './composition';
import { gorge } from './gorge';
import { massif } from './massif';
import { peak } from './peak';
import { ranges } from './ranges';
import { river } from './river';
import { rolling } from './rolling';
import { splashed } from './splashed';

/** A seed picks from these by their order, so stored pieces depend on it. */
export const COMPOSITIONS = { massif, peak, ranges, rolling, river, gorge, splashed } satisfies Record<
  string,
  Composition
>;

export type CompositionName = keyof typeof COMPOSITIONS;
