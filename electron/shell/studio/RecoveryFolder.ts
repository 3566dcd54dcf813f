import { randomUUID } from 'node:crypto';
import { readdir, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import { ignoreMissing } from '../../services/files/fileErrors';
import { claimFolder, isHeldByAnother } from '../../services/files/folderOwner';
import { readRecord, writeRecord } from '../../services/files/records';
import { grantSchema } from '../../services/files/SourceGrants';
import { writeUnderFreeName } from '../../services/files/writeUnderFreeName';
import { createMutex } from '../../services/system/createMutex';

const workSchema = z.object({
  title: z.string(),
  keptAt: z.number(),
  file: z.string().nullable(),
  /** Of that file, when the work began. */
  version: z.string().optional(),
  sources: z.array(z.tuple([z.string(), grantSchema])),
  text: z.string(),
});

type Work = z.infer<typeof workSchema>;

/** Holds one document's unsaved work and the files imported into it. Nothing is written until there is either. */
export class RecoveryFolder {
  private readonly folder: string;
  private readonly workFile: string;
  private readonly exclusively = createMutex();
  private isClaimed = false;

  constructor(
    parent: string,
    readonly id: string = randomUUID(),
  ) {
    this.folder = path.join(parent, id);
    this.workFile = path.join(this.folder, 'work.json');
  }

  /** The folders that no other running studio holds. */
  static async unclaimed(parent: string): Promise<RecoveryFolder[]> {
    const folders = (await readdir(parent).catch(() => [])).map((id) => new RecoveryFolder(parent, id));
    const held = await Promise.all(folders.map(({ folder }) => isHeldByAnother(folder)));
    return folders.filter((_, index) => !held[index]);
  }

  read(): Promise<Work | undefined> {
    return this.exclusively(async () => workSchema.safeParse(await readRecord(this.workFile)).data);
  }

  keep(work: Work): Promise<void> {
    return this.exclusively(async () => {
      await this.claim();
      await writeRecord(this.workFile, work);
    });
  }

  /** Imported files stay, since an undo or a running export may still want them. */
  forget(): Promise<void> {
    return this.exclusively(async () => void (await rm(this.workFile, { force: true }).catch(console.error)));
  }

  /** Gives the copy's path. */
  store(name: string, bytes: Uint8Array): Promise<string> {
    return this.exclusively(async () => {
      await this.claim();
      return writeUnderFreeName(path.join(this.folder, 'files', name), bytes);
    });
  }

  /** Removes the folder, unless there is work in it. */
  removeIfEmpty(): Promise<void> {
    return this.exclusively(async () => {
      if (!(await stat(this.workFile).catch(ignoreMissing))) await rm(this.folder, { recursive: true, force: true });
    }).catch(() => {});
  }

  private async claim(): Promise<void> {
    if (!this.isClaimed) await claimFolder(this.folder);
    this.isClaimed = true;
  }
}
