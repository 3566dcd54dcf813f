import { LRUCache } from 'lru-cache';
import { Memo } from '../blocks';
import type { Levels } from '../master/measure';
import type { Plan, Voicing } from '../score/plan';
import type { Channels, Stereo } from '../units';
import { Convolver, type Spectrum } from './Convolver';
import { impulseResponse } from './impulseResponse';

const MEGABYTE = 2 ** 20;
const BLOCKS_A_SWEEP = 80;

function bytesOf(arrays: readonly Float32Array[]): number {
  return arrays.reduce((sum, array) => sum + array.byteLength, 0);
}

/** What one mix leaves for the next. Everything here can be made again, to the same bytes, so none of it is pinned. */
export class MixCaches {
  /** Keeps only what the last minute or so of sound used, for a mix that is read once from start to end. */
  isFrugal = false;
  readonly blocks = new Memo<Stereo>(160 * MEGABYTE, bytesOf, () => this.countBlock());
  readonly spectra = new Memo<Spectrum>(24 * MEGABYTE, (spectrum) => spectrum.byteLength);
  readonly levels = new Memo<Levels>(32 * MEGABYTE, (levels) => bytesOf(Object.values(levels)));
  private readonly voicings = new Memo<Channels>(192 * MEGABYTE, bytesOf);
  private readonly convolvers = new LRUCache<string, Convolver>({ max: 3 });
  private readonly names = new LRUCache<string, number>({
    maxSize: 48 * MEGABYTE,
    sizeCalculation: (_, text) => text.length + 1,
  });
  private named = 0;
  private blocksMade = 0;

  constructor(private readonly renderVoicing: (voicing: Voicing) => Promise<Channels>) {}

  /** A short stand-in for a long description. Unlike a hash, it never stands for two. */
  nameOf(description: unknown): number {
    const text = JSON.stringify(description);
    const name = this.names.get(text) ?? ++this.named;
    this.names.set(text, name);
    return name;
  }

  voiced(voicing: string): Promise<Channels> {
    return this.voicings.get(voicing, () => this.renderVoicing(JSON.parse(voicing) as Voicing));
  }

  convolver(reverb: Plan['reverb']): Convolver {
    const key = JSON.stringify(reverb);
    const convolver = this.convolvers.get(key) ?? new Convolver(impulseResponse(reverb));
    this.convolvers.set(key, convolver);
    return convolver;
  }

  private countBlock(): void {
    if (!this.isFrugal || ++this.blocksMade % BLOCKS_A_SWEEP) return;
    for (const memo of [this.blocks, this.voicings]) memo.forgetUnused();
  }
}
