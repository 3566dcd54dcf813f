import { LIMITS, type Piece, sourceUses } from '@moyun/core';
import { FORMATS, type RenderTask } from '@moyun/core/bridge';
import { lstat, open, readdir } from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import { environmentSchema, type RenderEnvironment } from '../exports/renderEnvironment';
import { pieceFrames } from '../exports/runRender';
import { ignoreMissing } from '../files/fileErrors';
import { parsePiece } from '../files/parsePiece';
import { writeAtomically } from '../files/PendingFile';
import { readLimited } from '../files/readLimited';
import { SourceGrants } from '../files/SourceGrants';
import { withFolderLock } from '../files/withFolderLock';
import { COPY_NAME } from './nameCopies';
import { type Order, orderSchema, type Step } from './order';

export interface StoredOrder {
  readonly order: Order;
  readonly piece: Piece;
  readonly task: RenderTask;
  readonly sources: SourceGrants;
}

const readJson = async (file: string): Promise<unknown> =>
  JSON.parse(Buffer.from(await readLimited(file, LIMITS.fileBytes)).toString());

/** A folder that another worker takes away meanwhile holds none. */
async function holdsLink(folder: string): Promise<boolean> {
  for (const entry of (await readdir(folder, { withFileTypes: true }).catch(ignoreMissing)) ?? []) {
    if (entry.isSymbolicLink() || (entry.isDirectory() && (await holdsLink(path.join(folder, entry.name)))))
      return true;
  }
  return false;
}

/** One order's folder in the store. It has no path from a piece or from Redis, only plain names. */
export class OrderFolder {
  /** Written last and removed first: the order exists for as long as this is there. */
  readonly orderFile: string;
  readonly pieceFile: string;

  constructor(
    readonly id: string,
    readonly path: string,
  ) {
    this.orderFile = this.at('order.json');
    this.pieceFile = this.at('piece.moyun');
  }

  /** The file that a step makes. The chunks of a PNG sequence share a folder, which is also the result. */
  outputOf({ task: { format } }: Order, step: Step): string {
    if (format === 'png') return this.at('frames');
    const { extension, needsFfmpeg } = FORMATS[format];
    return this.at(`${nameOf(step)}.${step === 'sound' && needsFfmpeg ? 'wav' : extension}`);
  }

  /** Opening asks a network disk afresh, where `stat` may answer from its cache. A disk that fails has not said no. */
  exists(): Promise<boolean> {
    return open(this.orderFile).then(
      (handle) => handle.close().then(() => true),
      ({ code }: NodeJS.ErrnoException) => code !== 'ENOENT' && code !== 'ENOTDIR',
    );
  }

  /** Checks the order as it would any file. */
  async read(): Promise<StoredOrder> {
    if ((await lstat(this.path)).isSymbolicLink() || (await holdsLink(this.path)))
      throw new Error('it holds a link, which could lead out of the store');
    const parsed = orderSchema.safeParse(await readJson(this.orderFile));
    if (!parsed.success) {
      const [{ path: field, message }] = parsed.error.issues;
      throw new Error([field.join('.'), message].filter(Boolean).join(': '));
    }
    const order = parsed.data;
    const text = Buffer.from(await readLimited(this.pieceFile, LIMITS.fileBytes)).toString();
    const piece = parsePiece(text);
    if (order.task.firstFrame + order.task.frameCount > pieceFrames(piece))
      throw new Error('it goes past the end of its piece');
    const stray = sourceUses(piece).find(({ source }) => !COPY_NAME.test(source));
    if (stray) throw new Error(`its piece names "${stray.source}", which is not a copy in the store`);
    return { order, piece, task: { ...order.task, text }, sources: SourceGrants.of(piece, this.path) };
  }

  /** A finished step's warnings. These, not Redis, say what need not be done again. */
  receiptOf(step: Step): Promise<string[] | undefined> {
    return readJson(this.receiptFile(step)).then(
      (receipt) => z.array(z.string()).safeParse(receipt).data,
      () => undefined,
    );
  }

  giveReceipt(step: Step, warnings: readonly string[]): Promise<void> {
    return writeAtomically(this.receiptFile(step), Buffer.from(JSON.stringify(warnings)));
  }

  /** What drew the first chunk to be finished. The others must match it. */
  async environment(): Promise<RenderEnvironment | undefined> {
    return environmentSchema.optional().parse(await readJson(this.at('maker.json')).catch(ignoreMissing));
  }

  /** Gives the order's environment, which is this one if it had none. */
  recordEnvironment(environment: RenderEnvironment): Promise<RenderEnvironment> {
    return withFolderLock(this.path, async () => {
      const settled = await this.environment();
      if (!settled) await writeAtomically(this.at('maker.json'), Buffer.from(JSON.stringify(environment)));
      return settled ?? environment;
    });
  }

  private receiptFile(step: Step): string {
    return this.at(`${nameOf(step)}.done`);
  }

  private at(name: string): string {
    return path.join(this.path, name);
  }
}

function nameOf(step: Step): string {
  return typeof step === 'number' ? `chunk-${step}` : step;
}
