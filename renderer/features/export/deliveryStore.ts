import type { Piece } from '@moyun/core';
import type { BatchPiece, FfmpegStatus } from '@moyun/core/bridge';
import type { Delivery } from '@moyun/core/delivery';
import { create } from 'zustand';
import { currentPiece, useDocument, usePiece } from '../../base/document/documentStore';
import { host } from '../../base/host/host';
import { reportFailure } from '../../base/notices/notices';
import { listDeliveryLacks } from './deliveryLacks';
import { loopFrames, queuePiece } from './exports';
import { setsOf } from './sets';

interface DeliveryState {
  /** The current set. An undo may have removed it. */
  readonly wanted: number;
  readonly others: readonly BatchPiece[];
  readonly isLoopOnly: boolean;
  readonly ffmpeg?: FfmpegStatus;
}

const AT_FIRST = { wanted: 0, others: [], isLoopOnly: false };

/** What the delivery view holds besides the piece's sets. It is neither saved nor undone. */
export const useDelivery = create<DeliveryState>(() => AT_FIRST);

useDocument.subscribe(({ file }, before) => file.handle !== before.file.handle && useDelivery.setState(AT_FIRST));

interface CurrentSet {
  readonly index: number;
  readonly delivery: Delivery;
}

function currentSet(piece: Piece = currentPiece(), wanted = useDelivery.getState().wanted): CurrentSet {
  const sets = setsOf(piece);
  const index = Math.min(wanted, sets.length - 1);
  return { index, delivery: sets[index] };
}

export function useCurrentSet(): CurrentSet {
  const wanted = useDelivery((state) => state.wanted);
  return currentSet(usePiece(), wanted);
}

export function deliver(): Promise<void> {
  const { others, isLoopOnly } = useDelivery.getState();
  const range = isLoopOnly ? loopFrames() : undefined;
  const handles = others.map(({ handle }) => handle);
  return queuePiece(
    () => listDeliveryLacks(currentSet().index, currentSet().delivery, others, range),
    (piece) => host.startDelivery({ ...piece, delivery: currentSet().delivery, others: handles, range }),
  );
}

export function leaveOut(handle: string): void {
  useDelivery.setState(({ others }) => ({ others: others.filter((other) => other.handle !== handle) }));
}

export function addPiece(): Promise<void> {
  return reportFailure('export', 'The piece could not be added', async () => {
    const chosen = await host.chooseBatchPiece();
    if (!chosen) return;
    leaveOut(chosen.handle);
    useDelivery.setState(({ others }) => ({ others: [...others, chosen] }));
  });
}

export function findFfmpeg(step: Parameters<typeof host.findFfmpeg>[0]): Promise<void> {
  return reportFailure('export', 'The setting could not be changed', async () =>
    useDelivery.setState({ ffmpeg: await host.findFfmpeg(step) }),
  );
}
