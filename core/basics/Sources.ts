/** A source that cannot be had or understood. Its message is for the user, and starts with the file's name. */
export class SourceError extends Error {
  constructor(
    readonly source: string,
    reason: string,
  ) {
    super(`"${source}" ${reason}`);
  }
}

/** What has been made of a file. `value` stays undefined if that failed. */
export interface Decoding<Value> {
  readonly result: Promise<Value>;
  /** Resolves when it has ended either way, and is undefined from then on. */
  pending?: Promise<void>;
  value?: Value;
}

/** Within one piece, work of the same `name` has the same result. */
type Maker = <Value>(name: string, work: (sources: Sources) => Promise<Value>) => Promise<Value>;

interface SourceFile {
  readonly key: number;
  bytes?: Promise<Uint8Array>;
  readonly decodings: Map<string, Decoding<unknown>>;
}

let serials = 0;

/** The files beside one piece, each read once. */
export class Sources {
  private files = new Map<string, SourceFile>();

  constructor(
    private readonly read: (source: string) => Promise<Uint8Array>,
    /** All that a gesture has made from files or fonts comes through here, so an exported player can carry it ready made. */
    readonly make: Maker = (_, work) => work(this),
  ) {}

  /** The same files, but that these are read afresh. What was made from the others stays good. */
  rereading(changed: readonly string[]): Sources {
    const next = new Sources(this.read);
    next.files = new Map([...this.files].filter(([source]) => !changed.includes(source)));
    return next;
  }

  /** Stands for the contents of some files in a cache's key. */
  keyOf(...sources: readonly string[]): string {
    return sources.map((source) => this.file(source).key).join();
  }

  bytes(source: string): Promise<Uint8Array> {
    return (this.file(source).bytes ??= this.read(source).catch((error: Error) => {
      throw new SourceError(source, `cannot be read: ${error.message}`);
    }));
  }

  /** Decodes a file once for each `form`, and keeps the result for as long as the file. */
  decoded<Value>(source: string, form: string, decode: (sources: Sources) => Promise<Value>): Decoding<Value> {
    const { decodings } = this.file(source);
    if (!decodings.has(form)) {
      const decoding: Decoding<Value> = { result: this.make(`${form} ${source}`, decode) };
      const end = (value?: Value): void => void Object.assign(decoding, { value, pending: undefined });
      decoding.pending = decoding.result.then(end, () => end());
      decodings.set(form, decoding);
    }
    return decodings.get(form) as Decoding<Value>;
  }

  private file(source: string): SourceFile {
    if (!this.files.has(source)) this.files.set(source, { key: ++serials, decodings: new Map() });
    return this.files.get(source)!;
  }
}
