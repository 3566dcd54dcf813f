import type { Problem } from '../../piece/problems';
import type { MixReadings } from './mixer/Mixer';
import type { Stereo } from './units';

/** The finished sound of a piece. It never changes, and can be read until its scorer is disposed of. */
export interface Mix extends MixReadings {
  /** In sample frames. */
  readonly length: number;
  /** Tracks that could not be read or decoded. The rest of the piece plays without them. */
  readonly problems: readonly Problem[];
  /** Mastered samples from any position: the same however they are cut into reads, and zeros outside the piece. */
  read(startFrame: number, frameCount: number): Promise<Stereo>;
}
