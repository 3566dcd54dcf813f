import type { StemName } from '../../../piece/soundSettings';
import { BLOCK_FRAMES, blockSpan } from '../blocks';
import { HOP_FRAMES, HOPS_PER_BLOCK, type Levels, measure, silentLevels } from '../master/measure';
import { createPacer } from '../pacer';
import type { Plan, PlannedCue } from '../score/plan';
import { Clip } from '../tracks/Clip';
import type { Recording } from '../tracks/Recording';
import { type Channels, silence, type Stereo } from '../units';
import { type Spectrum, spectrumOf } from './Convolver';
import { impulseFrames } from './impulseResponse';
import type { MixCaches } from './MixCaches';
import { placeCue } from './placeCue';

/** How far ahead of the mixing the page renders cues. */
const LOOKAHEAD_BLOCKS = 12;

interface Named<Item> {
  readonly item: Item;
  readonly name: number;
}

function namesOf(entries: readonly Named<unknown>[]): string {
  return entries.map(({ name }) => name).join();
}

/** Lists of what touches each block. */
class Lanes<Item> {
  private readonly blocks: Named<Item>[][] = [];

  add(entry: Named<Item>, fromFrame: number, toFrame: number): void {
    const [first, last] = blockSpan(fromFrame, toFrame);
    for (let block = first; block <= last; block++) (this.blocks[block] ??= []).push(entry);
  }

  at(block: number): readonly Named<Item>[] {
    return this.blocks[block] ?? [];
  }
}

/**
 * A plan laid out in blocks, before the master chain. A block is a pure function of what touches it and is cached
 * under that, so an edit costs only the blocks that it changes.
 */
export class Arrangement {
  private readonly blockCount: number;
  private readonly cues = new Lanes<PlannedCue>();
  /** Cues by the two-block windows that the reverb reads. */
  private readonly sends = new Lanes<PlannedCue>();
  private readonly clips = new Lanes<Clip>();
  private readonly ducks = new Lanes<Clip>();
  /** The cues in use. More of them may sound at once than the cache has room for. */
  private readonly held = new Map<PlannedCue, Promise<Channels>>();
  private readonly reverbBlocks: number;
  private readonly reverbName: number;

  /** With a `stem`, only that one sounds, though tracks still duck it. */
  constructor(
    private readonly caches: MixCaches,
    private readonly plan: Plan,
    recordings: ReadonlyMap<string, Recording>,
    stem?: StemName,
  ) {
    this.blockCount = Math.ceil(plan.frames / BLOCK_FRAMES);
    this.reverbBlocks = plan.reverb.amount > 0 ? Math.ceil(impulseFrames(plan.reverb) / BLOCK_FRAMES) : 0;
    this.reverbName = caches.nameOf(plan.reverb);
    for (const cue of plan.cues) {
      if (stem && cue.stem !== stem) continue;
      const entry = { item: cue, name: caches.nameOf(cue) };
      this.cues.add(entry, cue.startFrame, cue.startFrame + cue.frames);
      this.sends.add(entry, cue.startFrame, cue.startFrame + cue.frames + BLOCK_FRAMES);
    }
    for (const track of plan.tracks) {
      const clip = new Clip(track, recordings.get(track.recording)!);
      if (clip.frames === 0) continue;
      const entry = { item: clip, name: caches.nameOf(track) };
      if (!stem || stem === 'imported') this.clips.add(entry, clip.startFrame, clip.startFrame + clip.frames);
      if (track.duck > 0) this.ducks.add(entry, ...clip.duckedFrames);
    }
  }

  /** The caller must not write to it. Nothing stands for silence. */
  async block(index: number): Promise<Stereo | undefined> {
    const key = this.keyOf(index);
    return key ? this.caches.blocks.get(key, () => this.mixBlock(index)) : undefined;
  }

  /** Measures the whole plan. Throws once it is no longer wanted. */
  async levels(isWanted: () => boolean): Promise<Levels> {
    const whole = silentLevels(Math.ceil(this.plan.frames / HOP_FRAMES));
    const pace = createPacer();
    for (let index = -LOOKAHEAD_BLOCKS; index < this.blockCount; index++) {
      if (!isWanted()) throw new Error('The mix was cancelled.');
      this.prepare(index + LOOKAHEAD_BLOCKS);
      const key = this.levelsKeyOf(index);
      if (!key) continue;
      const levels = await this.caches.levels.get(key, async () =>
        measure(await this.block(index - 1), await this.block(index)),
      );
      const firstHop = index * HOPS_PER_BLOCK;
      for (const name of Object.keys(whole) as (keyof Levels)[]) {
        whole[name].set(levels[name].subarray(0, whole[name].length - firstHop), firstHop);
      }
      await pace();
    }
    this.held.clear();
    return whole;
  }

  /** Sets the page rendering the cues of a block that will soon have to be measured. */
  private prepare(index: number): void {
    if (index >= this.blockCount || this.caches.levels.has(this.levelsKeyOf(index))) return;
    // A failure comes up again, and is reported, when the block is mixed.
    for (const { item } of this.cues.at(index)) this.voiced(item).catch(() => undefined);
  }

  private voiced(cue: PlannedCue): Promise<Channels> {
    const channels = this.held.get(cue) ?? this.caches.voiced(cue.voicing);
    this.held.set(cue, channels);
    return channels;
  }

  /** The windows whose reverb is still heard in a block, latest first. */
  private history(index: number): number[] {
    return Array.from({ length: Math.min(this.reverbBlocks, index + 1) }, (_, age) => index - age);
  }

  /** Empty for a silent block. */
  private keyOf(index: number): string {
    if (index < 0) return '';
    const windows = this.history(index).flatMap((window) => this.sends.at(window));
    const score = namesOf([...new Set([...this.cues.at(index), ...windows])]);
    const clips = namesOf(this.clips.at(index));
    if (!score) return clips && `${index} ${clips}`;
    return `${index} ${clips} ${score} ${this.reverbName} ${namesOf(this.ducks.at(index))}`;
  }

  private levelsKeyOf(index: number): string {
    const keys = [this.keyOf(index - 1), this.keyOf(index)];
    return keys.some(Boolean) ? keys.join('|') : '';
  }

  private async sendSpectrum(window: number): Promise<Spectrum | undefined> {
    const cues = this.sends.at(window);
    if (cues.length === 0) return undefined;
    return this.caches.spectra.get(`${window} ${namesOf(cues)}`, async () => {
      const send = new Float32Array(2 * BLOCK_FRAMES);
      for (const { item: cue } of cues) {
        const channels = await this.voiced(cue);
        placeCue(cue, channels, [undefined, undefined, send], (window - 1) * BLOCK_FRAMES, send.length);
      }
      return spectrumOf(send);
    });
  }

  private async mixBlock(index: number): Promise<Stereo> {
    const block = silence(BLOCK_FRAMES);
    const startFrame = index * BLOCK_FRAMES;
    for (const cue of this.held.keys()) {
      const isPast = cue.startFrame + cue.frames < startFrame - BLOCK_FRAMES;
      if (isPast || cue.startFrame > startFrame + (LOOKAHEAD_BLOCKS + 2) * BLOCK_FRAMES) this.held.delete(cue);
    }
    for (const { item: cue } of this.cues.at(index)) {
      placeCue(cue, await this.voiced(cue), block, startFrame, BLOCK_FRAMES);
    }
    const history = await Promise.all(this.history(index).map((window) => this.sendSpectrum(window)));
    if (history.some(Boolean)) this.caches.convolver(this.plan.reverb).addTo(block, history);
    const ducks = this.ducks.at(index).map(({ item }) => item);
    if (ducks.length > 0) Clip.duck(ducks, block, startFrame);
    for (const { item: clip } of this.clips.at(index)) clip.addTo(block, startFrame);
    return block;
  }
}
