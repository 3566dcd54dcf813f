/** A source that cannot be had or understood. Its message is for the user, and starts with the file's name. */
export class SourceError extends Error {
  constructor(
    readonly source: string,
    reason: string,
  ) {
    super(`"${source}" ${reason}`);
  }
}

let created = 0;

/** The files beside one piece, each read once. Make a new one to see changes on disk. */
export class Sources {
  /** Tells what was baked from these files from what was baked from another piece's. */
  readonly id = ++created;
  private readonly files = new Map<string, Promise<Uint8Array>>();

  constructor(private readonly read: (source: string) => Promise<Uint8Array>) {}

  bytes(source: string): Promise<Uint8Array> {
    let file = this.files.get(source);
    if (!file) {
      file = this.read(source).catch((error: Error) => {
        throw new SourceError(source, `cannot be read: ${error.message}`);
      });
      this.files.set(source, file);
    }
    return file;
  }
}
