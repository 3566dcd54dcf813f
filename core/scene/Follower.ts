import { mix } from '../basics/math/scalar';
import type { Follow } from '../piece/follows';
import type { Track } from '../piece/soundSchema';
import { FULL_LOUDNESS, type Loudness, LOUDNESS_STEPS_PER_SECOND as RATE } from './loudness';

/** Where a track lies in time, with its `start` counted from that of the beat which follows it. */
export interface Timing extends Pick<Track, 'start' | 'trim' | 'duration'> {
  readonly frameSeconds: number;
}

const SUM_STEP_SECONDS = 0.02;

/** What the loudness of a track adds to one value, at each age of a beat. */
export class Follower {
  /** It adds nothing outside these ages. */
  readonly from: number;
  readonly until: number;
  /** The steps that play: the first, and the one after the last. */
  private readonly steps: readonly [number, number];
  /** All that it has added up to each `SUM_STEP_SECONDS` of age, as far as that has been asked for. */
  private readonly sums = [0];

  constructor(
    readonly follow: Follow,
    private readonly timing: Timing,
    private readonly loudness: Loudness,
  ) {
    const { start, trim, duration, frameSeconds } = timing;
    const end = Math.min(loudness.length, duration ? Math.round((trim + duration) * RATE) : Infinity);
    this.steps = [Math.round(trim * RATE), end];
    this.from = start - frameSeconds;
    this.until = start + end / RATE - trim + frameSeconds + follow.release;
  }

  /** A frame shows the loudest of the sound that is nearest to it, or what is left of a louder moment before. */
  at(age: number): number {
    const { start, trim, frameSeconds } = this.timing;
    const { amount, release } = this.follow;
    const [opens, closes] = [-0.5, 0.5].map((side) => (age - start + trim + side * frameSeconds) * RATE);
    let level = 0;
    for (let step = Math.min(this.steps[1], Math.round(closes)) - 1; step >= this.steps[0]; step--) {
      const since = opens - (step + 0.5);
      const left = since > 0 ? Math.max(0, 1 - since / (release * RATE)) ** 2 : 1;
      if (left * FULL_LOUDNESS <= level) break;
      level = Math.max(level, left * this.loudness[step]);
    }
    return (amount * level) / FULL_LOUDNESS;
  }

  /** The mean of what it has added since the beat's start. */
  meanUpTo(age: number): number {
    if (age <= 0) return 0;
    const { sums } = this;
    const place = age / SUM_STEP_SECONDS;
    const index = Math.floor(place);
    while (sums.length < index + 2) sums.push(sums.at(-1)! + this.at((sums.length - 0.5) * SUM_STEP_SECONDS));
    return mix(sums[index], sums[index + 1], place - index) / place;
  }
}
