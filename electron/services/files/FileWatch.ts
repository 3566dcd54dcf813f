import { type Stats, unwatchFile, watchFile } from 'node:fs';

const POLL_MS = 500;

/** Watches a changing set of files. Polling sees through links, replacement by renaming, and network disks. */
export class FileWatch {
  private readonly listeners = new Map<string, (now: Stats, before: Stats) => void>();

  constructor(private readonly onChange: (file: string) => void) {}

  watchOnly(files: readonly string[]): void {
    const wanted = new Set(files);
    for (const [file, listener] of this.listeners) {
      if (wanted.delete(file)) continue;
      unwatchFile(file, listener);
      this.listeners.delete(file);
    }
    for (const file of wanted) {
      // A file that is missing from the start is reported once, with no times at all.
      const listener = (now: Stats, before: Stats): void =>
        void ((now.ctimeMs || before.ctimeMs) && this.onChange(file));
      // A piece may name anything, and Node throws at a null character.
      if (file.includes('\0')) continue;
      watchFile(file, { interval: POLL_MS, persistent: false }, listener);
      this.listeners.set(file, listener);
    }
  }
}
