import type { StemName } from '../../../piece/soundSettings';
import { BLOCK_FRAMES, blockSpan } from '../blocks';
import { HOP_FRAMES } from '../master/measure';
import { type Mastering, type Meters, readMeters, solveMaster } from '../master/solveMaster';
import type { Plan, Voicing } from '../score/plan';
import { detectOnsets, type Onset } from '../tracks/detectOnsets';
import { Recording, type Waveform } from '../tracks/Recording';
import { type Channels, silence, type Stereo } from '../units';
import { Arrangement } from './Arrangement';
import { MixCaches } from './MixCaches';

export interface MixReadings extends Meters, Pick<Mastering, 'unlimitedPeak' | 'shortfall'> {
  /** What the master chain added to reach the loudness target, in decibels. */
  readonly makeUpGain: number;
}

interface Finished {
  readonly arrangement: Arrangement;
  readonly gains: Float32Array;
}

/** All the arithmetic of a score, meant for a worker. It asks the page for the one thing that needs one: cues. */
export class Mixer {
  private readonly caches: MixCaches;
  private readonly recordings = new Map<string, Recording>();
  /** By the caller's id. One that is still being made has no entry of its own yet. */
  private readonly mixes = new Map<number, Finished | undefined>();

  constructor(renderVoicing: (voicing: Voicing) => Promise<Channels>) {
    this.caches = new MixCaches(renderVoicing);
  }

  beFrugal(): void {
    this.caches.isFrugal = true;
  }

  addRecording(name: string, channels: Channels): Waveform {
    const recording = new Recording(channels);
    this.recordings.set(name, recording);
    return recording.waveform();
  }

  /** Mixes that play it keep it until they are released. */
  removeRecording(name: string): void {
    this.recordings.delete(name);
  }

  onsets(name: string, sensitivity: number): Promise<Onset[]> {
    return detectOnsets(this.recordings.get(name)!.channels, sensitivity);
  }

  /** Measures and masters a plan, for `read`. A stem is given the gains of the whole, so that the stems sum to it. */
  async mix(id: number, plan: Plan, stem?: StemName): Promise<MixReadings> {
    this.mixes.set(id, undefined);
    const isWanted = (): boolean => this.mixes.has(id);
    const whole = new Arrangement(this.caches, plan, this.recordings);
    const arrangement = stem ? new Arrangement(this.caches, plan, this.recordings, stem) : whole;
    const levels = await whole.levels(isWanted);
    const { gains, ...mastering } = solveMaster(levels, plan.master);
    const heard = stem ? await arrangement.levels(isWanted) : levels;
    if (isWanted()) this.mixes.set(id, { arrangement, gains });
    return { ...readMeters(heard, gains), ...mastering };
  }

  /** Forgets a mix, or stops one that is being made. */
  release(id: number): void {
    this.mixes.delete(id);
  }

  async read(id: number, startFrame: number, frameCount: number): Promise<Stereo> {
    const { arrangement, gains } = this.mixes.get(id)!;
    const output = silence(frameCount);
    const endFrame = Math.min(startFrame + frameCount, (gains.length - 1) * HOP_FRAMES);
    const [first, last] = blockSpan(startFrame, endFrame);
    for (let index = first; index <= last; index++) {
      const blockFrame = index * BLOCK_FRAMES;
      const end = Math.min(endFrame, blockFrame + BLOCK_FRAMES);
      (await arrangement.block(index))?.forEach((samples, channel) => {
        const mastered = output[channel];
        for (let frame = Math.max(startFrame, blockFrame); frame < end; frame++) {
          const hop = Math.floor(frame / HOP_FRAMES);
          const gain = gains[hop] + (gains[hop + 1] - gains[hop]) * (frame / HOP_FRAMES - hop);
          // Adding to zero turns a negative zero into a plain one.
          mastered[frame - startFrame] += gain * samples[frame - blockFrame];
        }
      });
    }
    return output;
  }
}
