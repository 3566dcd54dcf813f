import type { BirpcReturn } from 'birpc';
import type { Sources } from '../../basics/Sources';
import type { MixerCalls } from './mixer/mixerLink';
import { decodeSound } from './tracks/decodeSound';
import type { Waveform } from './tracks/Recording';

export interface CachedRecording {
  /** What the mixer knows the recording by. */
  readonly name: string;
  /** Settles once the mixer has the recording, or rejects with a `SourceError`. */
  readonly waveform: Promise<Waveform>;
}

interface Entry extends CachedRecording {
  users: number;
}

/** The page's account of the decoded files that the mixer holds. Each is decoded once, and kept while it is in use. */
export class RecordingCache {
  private readonly entries = new Map<string, Entry>();
  private decoding: Promise<unknown> = Promise.resolve();

  constructor(private readonly mixer: Pick<BirpcReturn<MixerCalls>, 'addRecording' | 'removeRecording'>) {}

  /** Runs `use` with the files, which are not cleared away before it ends. */
  async borrow<Result>(
    sources: Sources,
    files: readonly string[],
    use: (cached: readonly CachedRecording[]) => Promise<Result>,
  ): Promise<Result> {
    const entries = files.map((file) => this.entryOf(sources, file));
    for (const entry of entries) entry.users++;
    try {
      return await use(entries);
    } finally {
      for (const entry of entries) entry.users--;
    }
  }

  /** Frees every file that is not borrowed. */
  clearUnused(): void {
    for (const { name, users } of this.entries.values()) {
      if (users > 0) continue;
      this.entries.delete(name);
      void this.mixer.removeRecording.asEvent(name);
    }
  }

  private entryOf(sources: Sources, file: string): Entry {
    const name = sources.keyOf(file);
    let entry = this.entries.get(name);
    if (!entry) {
      // One at a time, since a file is held twice over while it is decoded.
      const waveform = this.decoding.then(async () =>
        this.mixer.addRecording(name, await decodeSound(file, await sources.bytes(file))),
      );
      this.decoding = waveform.catch(() => undefined);
      entry = { name, waveform, users: 0 };
      this.entries.set(name, entry);
    }
    return entry;
  }
}
