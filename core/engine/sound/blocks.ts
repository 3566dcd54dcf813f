import { LRUCache } from 'lru-cache';

/** The mix is made, cached and measured in blocks of this many sample frames, about two thirds of a second. */
export const BLOCK_FRAMES = 2 ** 15;

/** The blocks that the frames from `from` up to `to` touch, first and last. */
export function blockSpan(from: number, to: number): [first: number, last: number] {
  return [Math.floor(Math.max(0, from) / BLOCK_FRAMES), Math.ceil(to / BLOCK_FRAMES) - 1];
}

/** Results by key under a memory cap. Callers who want one that is being made wait for the same work. */
export class Memo<Value> {
  private readonly made: LRUCache<string, { readonly value: Value; isUsed: boolean }>;
  private readonly making = new Map<string, Promise<Value>>();

  constructor(
    maxBytes: number,
    private readonly bytesOf: (value: Value) => number,
    private readonly onMade?: () => void,
  ) {
    this.made = new LRUCache({ maxSize: maxBytes });
  }

  has(key: string): boolean {
    return this.made.has(key);
  }

  /** Drops whatever has not been asked for since the last call. */
  forgetUnused(): void {
    for (const [key, entry] of [...this.made.entries()]) {
      if (!entry.isUsed) this.made.delete(key);
      entry.isUsed = false;
    }
  }

  async get(key: string, make: () => Promise<Value>): Promise<Value> {
    const known = this.made.get(key);
    if (known) {
      known.isUsed = true;
      return known.value;
    }
    let work = this.making.get(key);
    if (!work) {
      work = make()
        .then((value) => {
          this.made.set(key, { value, isUsed: true }, { size: this.bytesOf(value) + key.length + 1 });
          this.onMade?.();
          return value;
        })
        .finally(() => this.making.delete(key));
      this.making.set(key, work);
    }
    return work;
  }
}
