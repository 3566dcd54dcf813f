import type { Piece } from '@moyun/core';
import { DEFAULT_QUALITY, type ExportFormat, FORMATS, takesPass } from '@moyun/core/bridge';
import { deliveriesOf, type Delivery, type DeliveryOutput, type Order } from '@moyun/core/delivery';
import { UsageError, whatItHas } from './exits';
import { layoutsNamed } from './framing';
import type { RenderFlags } from './renderFlags';

/** Each format with each pass that it can hold. A format or a pass that would be left with none is refused. */
export function outputsOf(
  formats: readonly ExportFormat[],
  { pass: passes = ['picture'], quality = DEFAULT_QUALITY, stem }: Pick<RenderFlags, 'pass' | 'quality' | 'stem'>,
): DeliveryOutput[] {
  if (stem && !formats.includes('wav')) throw new UsageError('--stem is only for .wav');
  const pictures = formats.filter((format) => FORMATS[format].hasPicture);
  const isIdle = (format: ExportFormat): boolean => !passes.some((pass) => takesPass(format, pass));
  const holdsAlpha = (format: ExportFormat): boolean => takesPass(format, 'alpha');
  if (!pictures.length && passes.some((pass) => pass !== 'picture'))
    throw new UsageError('a .wav has no picture, and so no passes');
  const opaque = pictures.find(isIdle) ?? (passes.includes('alpha') && !pictures.some(holdsAlpha) && pictures[0]);
  if (opaque) throw new UsageError(`${opaque} cannot hold alpha; use webm, mov or PNG frames, or --pass matte`);
  return formats.flatMap((format) => {
    const held = pictures.includes(format) ? passes.filter((pass) => takesPass(format, pass)) : (['picture'] as const);
    return held.map((pass) => ({ format, pass, quality, scale: 1, stem: format === 'wav' ? stem : undefined }));
  });
}

function savedSet(piece: Piece, wanted: string): Delivery {
  const sets = deliveriesOf(piece);
  const found = sets.find(({ name }) => name === wanted);
  if (found) return found;
  throw new UsageError(`the piece has no delivery set "${wanted}"; ${whatItHas(sets.map(({ name }) => name))}`);
}

/** Layouts, seeds and a name pattern from the flags take the place of a saved set's. */
export function deliveryFromFlags(piece: Piece, outputs: DeliveryOutput[], flags: RenderFlags): Order['delivery'] {
  const base =
    flags.set === undefined ? { layouts: [null], outputs, seeds: [], pattern: '{file}' } : savedSet(piece, flags.set);
  return {
    outputs: base.outputs,
    layouts: flags.layout?.flatMap((text) => layoutsNamed(piece, text)) ?? base.layouts,
    seeds: flags.seed ?? base.seeds,
    pattern: flags.name ?? base.pattern,
  };
}
