import { arrangementSchema } from '@moyun/core/bridge';
import path from 'node:path';
import { z } from 'zod';
import { farmPlaceSchema } from '../farm/order';
import { readRecord, writeRecord } from '../files/records';
import { createMutex } from '../system/createMutex';

/** A field that is damaged is forgotten, and the others are kept. */
const settingsSchema = z.object({
  hasLaunched: z.boolean().catch(false),
  recent: z.array(z.string()).catch([]),
  /** By the file of a piece: the files beyond its folder that the user lets it read. */
  outsideFiles: z.record(z.string(), z.array(z.string())).catch({}),
  /** Where the user says that it is. */
  ffmpeg: z.string().optional().catch(undefined),
  farm: farmPlaceSchema.optional().catch(undefined),
  usesFarm: z.boolean().optional().catch(undefined),
  window: arrangementSchema.shape.window.catch(undefined),
  panels: arrangementSchema.shape.panels.catch(undefined),
  listsLayers: arrangementSchema.shape.listsLayers.catch(undefined),
});

export type StoredSettings = z.infer<typeof settingsSchema>;

/** What the studio remembers between launches. It is read afresh each time, since two studios may share it. */
export class Settings {
  private readonly file: string;
  private readonly exclusively = createMutex();

  constructor(readonly folder: string) {
    this.file = path.join(folder, 'settings.json');
  }

  /** Waits for any change in progress. */
  read(): Promise<StoredSettings> {
    return this.exclusively(() => this.load());
  }

  /** Never rejects: a studio that cannot remember still works. */
  change(changes: (now: StoredSettings) => Partial<StoredSettings>): Promise<void> {
    return this.exclusively(async () => {
      const now = await this.load();
      await writeRecord(this.file, { ...now, ...changes(now) }).catch(console.error);
    });
  }

  private async load(): Promise<StoredSettings> {
    return settingsSchema.safeParse(await readRecord(this.file)).data ?? settingsSchema.parse({});
  }
}
