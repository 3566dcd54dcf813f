import { type Problem, sourceUses, writePiece } from '@moyun/core';
import type { RenderTask } from '@moyun/core/bridge';
import { lacksOf, scopeOf } from '@moyun/core/preflight';
import { access, chmod, constants, link, mkdir, readdir, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { MissingInputsError } from '../exports/MissingInputsError';
import { cannotWrite, messagesOf, type RenderJob } from '../exports/runRender';
import { failAs, succeeds } from '../files/fileErrors';
import { parsePiece } from '../files/parsePiece';
import { writeAtomically } from '../files/PendingFile';
import type { SourceGrants } from '../files/SourceGrants';
import { t } from '../system/language';
import { nameCopies } from './nameCopies';
import { farmVersion, type Order, ORDER_ID } from './order';
import { OrderFolder } from './OrderFolder';
import { planChunks } from './planChunks';

export interface FarmJob extends RenderJob {
  readonly task: RenderTask;
}

const MODE_BITS = 0o7777;

/** The shared folder, as this machine mounts it. */
export class Store {
  /** The latest copy of each source, for the next file of a batch to link to. */
  private readonly copies = new Map<string, string>();

  private constructor(readonly path: string) {}

  /** Makes the folder, but not its parents: those missing are more likely a disk that is not mounted. */
  static async open(folder: string): Promise<Store> {
    const fail = failAs(t('The store {folder} cannot be used', { folder }));
    await stat(folder).catch(() => mkdir(folder).catch((error) => error.code === 'EEXIST' || fail(error)));
    await readdir(folder).catch(fail);
    await access(folder, constants.W_OK).catch(fail);
    return new Store(path.resolve(folder));
  }

  folderOf(id: string): OrderFolder {
    if (!ORDER_ID.test(id)) throw new Error(`"${id}" is not the name of a job`);
    return new OrderFolder(id, path.join(this.path, id));
  }

  async ids(): Promise<string[]> {
    return (await readdir(this.path)).filter((name) => ORDER_ID.test(name));
  }

  /** Copies the piece and its sources, so that later edits change nothing. */
  async addOrder(id: string, job: FarmJob, chunkFrames?: number): Promise<void> {
    const { name, task, sources, destination } = job;
    const folder = this.folderOf(id);
    const { text, ...settings } = task;
    const piece = parsePiece(text);
    const chunks = planChunks(piece, task, chunkFrames);
    const order: Order = {
      version: await farmVersion(),
      name: path.basename(name),
      output: path.basename(destination.path),
      task: settings,
      chunks,
    };
    const fail = cannotWrite(folder);
    await this.remove(id).catch(fail);
    await mkdir(folder.path).catch(fail);
    // Workers may run as other users. Some disks have no modes.
    await chmod(folder.path, (await stat(this.path)).mode & MODE_BITS).catch(() => {});
    const { stored, copies } = nameCopies(piece);
    const unread: Problem[] = [];
    for (const { source, copy } of copies) {
      const why = (await this.copy(sources, source, path.join(folder.path, copy)).catch(fail))?.message;
      if (why === undefined) continue;
      const message = t('"{source}" cannot be read: {why}', { source, why });
      for (const use of sourceUses(piece)) if (use.source === source) unread.push({ path: use.path, message });
    }
    // What needs a page to tell, such as a font that is not installed, each worker finds for itself.
    const lacks = task.allowMissing ? [] : lacksOf(piece, [scopeOf(piece, task)], unread, t);
    if (lacks.length) throw new MissingInputsError(messagesOf(job, lacks));
    await writeAtomically(folder.pieceFile, Buffer.from(writePiece(stored))).catch(fail);
    await writeAtomically(folder.orderFile, Buffer.from(JSON.stringify(order, null, 2))).catch(fail);
  }

  /** Workers stop as they see this. */
  withdraw(id: string): Promise<void> {
    return rm(this.folderOf(id).orderFile, { force: true, maxRetries: 5, recursive: true });
  }

  remove(id: string): Promise<void> {
    return rm(this.folderOf(id).path, { force: true, maxRetries: 5, recursive: true });
  }

  /** Gives the reason if the source cannot be read. */
  private async copy(sources: SourceGrants, source: string, copy: string): Promise<Error | undefined> {
    const [file = '', kind] = [await sources.fileOf(source), sources.get(source)?.kind];
    const stats = await stat(file).catch(() => undefined);
    const key = JSON.stringify([file, kind, stats?.size, stats?.mtimeMs]);
    const earlier = this.copies.get(key);
    const isLinked = earlier && (await succeeds(link(earlier, copy)));
    if (!isLinked) {
      const bytes = await sources.read(source).catch((error: Error) => error);
      if (bytes instanceof Error) return bytes;
      await writeAtomically(copy, bytes);
    }
    this.copies.set(key, copy);
    return undefined;
  }
}
