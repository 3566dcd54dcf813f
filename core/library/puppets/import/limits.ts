import type { Translate } from '../../../basics/i18n/english';
import { RIG_LIMITS } from '../rig/schema';
import { DrawingError } from './Drawing';

export const DRAWING_LIMITS = {
  /** All the files of one import together. */
  bytes: 300e6,
  /** One picture, canvas or layer. */
  megapixels: 70,
  /** All of them, as their headers state. */
  totalMegapixels: 600,
  /** All parts, once the clear margins are trimmed. */
  keptMegapixels: 150,
} as const;

interface Size {
  readonly width: number;
  readonly height: number;
}

export const megapixelsOf = (sizes: readonly Size[]): number =>
  sizes.reduce((sum, { width, height }) => sum + (width * height) / 1e6, 0);

export function refuseLarge(name: string, { width, height }: Size, t: Translate): void {
  const [limit, side] = [DRAWING_LIMITS.megapixels, RIG_LIMITS.pixels];
  if (width * height <= limit * 1e6 && Math.max(width, height) <= side) return;
  const values = { name, width, height, limit, side };
  throw new DrawingError(
    t('{name} is {width} × {height} pixels. The limit is {limit} megapixels, and {side} pixels a side.', values),
  );
}

export function refuseTotal(megapixels: number, limit: number, t: Translate): void {
  if (megapixels <= limit) return;
  throw new DrawingError(t('The parts come to more than {limit} megapixels. Scale the drawing down.', { limit }));
}

export function refuseMany(count: number, t: Translate): void {
  if (count <= RIG_LIMITS.parts) return;
  throw new DrawingError(
    t('That would make {count} parts. A puppet holds {limit}.', { count, limit: RIG_LIMITS.parts }),
  );
}

/** What can be refused before any file is read. */
export function refuseFiles(sizes: readonly number[], t: Translate): void {
  refuseMany(sizes.length, t);
  if (sizes.reduce((sum, size) => sum + size, 0) <= DRAWING_LIMITS.bytes) return;
  throw new DrawingError(t('A drawing may take at most {limit} MB.', { limit: DRAWING_LIMITS.bytes / 1e6 }));
}
