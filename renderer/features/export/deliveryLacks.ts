import { formatProblem, type Piece, readPiece, Sources } from '@moyun/core';
import type { BatchPiece, FrameRange } from '@moyun/core/bridge';
import {
  type Delivery,
  deliveryFaults,
  expandDelivery,
  includeLayout,
  lackingLayouts,
  type Order,
  updateOutput,
} from '@moyun/core/delivery';
import { type Scope, scopeOf } from '@moyun/core/preflight';
import { currentPiece, edit } from '../../base/document/documentStore';
import { host } from '../../base/host/host';
import { t } from '../../base/i18n/translate';
import type { LackLine } from '../lacks/describeLack';
import { listLacks, listLacksOf } from '../lacks/lacks';

/** A seed changes nothing that could be missing. */
const orderOf = (piece: Piece, delivery: Delivery): Order => ({
  piece,
  fileName: null,
  delivery: { ...delivery, seeds: [] },
});

function scopesOf(piece: Piece, delivery: Delivery, range?: FrameRange): Scope[] {
  return (expandDelivery([orderOf(piece, delivery)]) ?? []).map((file) => scopeOf(piece, { ...file, ...range }));
}

const noLayout = (layout: string): string => t('the piece has no layout "{layout}"', { layout });

async function lacksOfOther({ handle, fileName }: BatchPiece, delivery: Delivery): Promise<LackLine[]> {
  const reading = readPiece(await host.readBatchPiece(handle));
  if (!reading.ok) throw new Error(formatProblem(fileName ?? '', reading.errors[0]));
  const piece = reading.value;
  const sources = new Sources((source) => host.readBatchSource(handle, source));
  const lines: LackLine[] = [
    ...lackingLayouts(orderOf(piece, delivery)).map((layout) => ({ text: noLayout(layout) })),
    ...(await listLacksOf(piece, sources, scopesOf(piece, delivery))),
  ];
  return lines.map((line) => ({ ...line, place: [fileName, line.place].filter(Boolean).join(' › ') }));
}

/** What the files of the open piece's set at `index` would lack, in that piece and in the others of the batch. */
export async function listDeliveryLacks(
  index: number,
  delivery: Delivery,
  others: readonly BatchPiece[],
  range?: FrameRange,
): Promise<LackLine[]> {
  const piece = currentPiece();
  const lines = lackingLayouts(orderOf(piece, delivery)).map((layout): LackLine => {
    const run = (): unknown => edit((now) => includeLayout(now, index, layout, false));
    return { text: noLayout(layout), place: delivery.name, mends: [{ label: t('Remove'), run }] };
  });
  for (const {
    path: [field, row],
    message,
  } of deliveryFaults(delivery, t)) {
    // The studio shows no stem beside a film, so this is the way to drop one.
    const run = (): unknown => edit((now) => updateOutput(now, index, row as number, { stem: undefined }));
    lines.push({
      text: message,
      place: delivery.name,
      mends: field === 'outputs' ? [{ label: t('Remove'), run }] : [],
    });
  }
  lines.push(...(await listLacks(scopesOf(piece, delivery, range))));
  for (const other of others) lines.push(...(await lacksOfOther(other, delivery)));
  return lines;
}
