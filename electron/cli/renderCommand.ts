import type { FrameRange } from '@moyun/core/bridge';
import {
  DELIVERY_LIMITS,
  deliveryFaults,
  type DeliveryOutput,
  expandDelivery,
  lackingLayouts,
  type Order,
} from '@moyun/core/delivery';
import path from 'node:path';
import { SharedBrowser } from '../services/browser/SharedBrowser';
import { MissingInputsError } from '../services/exports/MissingInputsError';
import { planFile } from '../services/exports/runRender';
import type { FarmJob } from '../services/farm/Store';
import { keepAwake } from '../services/system/keepAwake';
import { t } from '../services/system/language';
import { chosenFfmpeg } from './chosenFfmpeg';
import { deliveryFromFlags, outputsOf } from './deliveryFromFlags';
import { EXIT, reportFailure, say, UsageError } from './exits';
import type { FarmFlags } from './farmFlags';
import { rangeOf } from './framing';
import { type LoadedPiece, loadPiece } from './loadPiece';
import { targetOf } from './outputNames';
import type { RenderFlags } from './renderFlags';
import { renderToDisk } from './renderToDisk';

interface PieceOrder extends Omit<Order, 'piece'>, LoadedPiece {
  readonly name: string;
  readonly range: FrameRange;
}

async function readOrder(name: string, outputs: DeliveryOutput[], flags: RenderFlags): Promise<PieceOrder> {
  const { piece: stored, ...loaded } = await loadPiece(name, flags);
  const piece = { ...stored, fps: flags.fps ?? stored.fps };
  const order = {
    piece,
    fileName: path.basename(name),
    delivery: deliveryFromFlags(piece, outputs, flags),
    size: flags.size,
  };
  const lacks = [
    ...lackingLayouts(order).map((layout) => `${name} has no layout "${layout}" for the set "${flags.set}"`),
    ...deliveryFaults(order.delivery, t).map(({ message }) => `${name}: in the set "${flags.set}", ${message}`),
  ];
  if (lacks.length && !flags.allowMissing) throw new MissingInputsError(lacks);
  for (const lack of lacks) say(`warning: ${lack}`);
  if (expandDelivery([order])?.length === 0) throw new UsageError(`the set "${flags.set}" makes no file of ${name}`);
  return { ...order, ...loaded, name, range: rangeOf(piece, flags) };
}

function farmOf({ farm, store, chunk }: RenderFlags): FarmFlags | undefined {
  if ((farm ?? store ?? chunk) === undefined) return undefined;
  if (!farm || !store) throw new UsageError('a farm needs both --farm URL and --store FOLDER');
  return { redis: farm, store };
}

/** One piece or file that fails does not stop the others. Gives the worst exit code. */
export async function renderCommand(names: string[], flags: RenderFlags, signal: AbortSignal): Promise<number> {
  const farm = farmOf(flags);
  const target = targetOf(names, flags);
  const outputs = outputsOf(target.formats, flags);
  let worst: number = EXIT.done;
  const skipping = (what: string, total: number) => (error: unknown) => {
    signal.throwIfAborted();
    worst = Math.max(worst, reportFailure(error));
    if (total > 1) say(`Skipped ${what}`);
  };

  const orders: PieceOrder[] = [];
  for (const name of names)
    await readOrder(name, outputs, flags).then((order) => orders.push(order), skipping(name, names.length));
  const files = expandDelivery(orders);
  if (!files) throw new UsageError(`a batch can have ${DELIVERY_LIMITS.files} files at most`);
  if (!files.length) return worst;
  const paths = target.pathsOf(files);

  const jobAt = (index: number): FarmJob => {
    const { piece, name, sources, warnings, range } = orders[files[index].order];
    return {
      ...planFile(piece, files[index], paths[index], { ...range, allowMissing: flags.allowMissing }),
      name,
      sources,
      warnings,
    };
  };
  const { force, progress } = flags;
  const browser = new SharedBrowser();
  const letSleep = keepAwake();
  try {
    if (farm) {
      const { submitToFarm } = await import('./submitToFarm');
      const onFailure = (job: FarmJob, error: unknown): void => skipping(job.destination.path, files.length)(error);
      await submitToFarm([...files.keys()].map(jobAt), { ...flags, ...farm, onFailure }, signal);
      return worst;
    }
    const ffmpeg = await chosenFfmpeg(flags.ffmpeg);
    for (const index of files.keys()) {
      const place = files.length > 1 ? `${index + 1}/${files.length}` : undefined;
      await renderToDisk(jobAt(index), force, signal, { openPage: browser.openPage, ffmpeg, place, progress }).catch(
        skipping(paths[index], files.length),
      );
    }
    return worst;
  } finally {
    letSleep();
    await browser.close();
  }
}
