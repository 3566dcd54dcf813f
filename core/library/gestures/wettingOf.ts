import { smoothstep } from '../../basics/math/scalar';
import type { Wetting } from '../../piece/papers';

/** In sheet units: the half-widths at which a mark begins to count as fine, and is wholly so. */
const FINE_RADII = [0.013, 0.004] as const;
const FINE_BITE = 0.7;

/** A fine line or a dot holds little water, and so keeps its shape on wet paper. */
export function wettingOf(radius: number, { water, thinness, ...rest }: Omit<Wetting, 'bite'>): Wetting {
  const bite = FINE_BITE * smoothstep(...FINE_RADII, radius);
  return { ...rest, bite, water: water * (1 - bite), thinness: thinness * (1 - bite / FINE_BITE) };
}
