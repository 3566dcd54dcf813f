import type { Keyed } from '../../../basics/params/resolve';
import type { MixSettings, Track } from '../../../piece/soundSchema';
import type { StemName } from '../../../piece/soundSettings';

/** All that the dry sound of a cue depends on. */
export interface Voicing extends Keyed {
  readonly voice: string;
  readonly seed: number;
}

/** Its two parts are JSON, which serves as their cache key and crosses to a worker quickly. */
export interface PlannedCue {
  /** A `Voicing`. */
  readonly voicing: string;
  /** The `Keyed` level, pan and send. */
  readonly placing: string;
  readonly stem: StemName;
  readonly startFrame: number;
  readonly frames: number;
  /** Its stem's fader, as a factor. */
  readonly gain: number;
}

export interface PlannedTrack extends Pick<Track, 'start' | 'trim' | 'duration' | 'fadeIn' | 'fadeOut' | 'duck'> {
  /** Names the decoded file. */
  readonly recording: string;
  /** Its own gain and its stem's fader, as a factor. */
  readonly gain: number;
}

export interface PlannedMaster {
  /** In LUFS. Without it, the gain is `fixedGain`. */
  readonly loudness?: number;
  /** In decibels. */
  readonly fixedGain: number;
  readonly compression: number;
  readonly fadeFrames: number;
  /** Where the closing fade reaches zero. */
  readonly silentFrame: number;
}

/** All that a mix depends on, and nothing else of the piece. What is muted is left out. */
export interface Plan {
  readonly frames: number;
  readonly cues: readonly PlannedCue[];
  readonly tracks: readonly PlannedTrack[];
  readonly reverb: MixSettings['reverb'];
  readonly master: PlannedMaster;
}

function sameFields<Item extends object>(a: Item, b: Item): boolean {
  return (Object.keys(a) as (keyof Item)[]).every((name) => a[name] === b[name]);
}

function sameItems<Item extends object>(a: readonly Item[], b: readonly Item[]): boolean {
  return a.length === b.length && a.every((item, index) => sameFields(item, b[index]));
}

export function samePlan(a: Plan, b: Plan): boolean {
  return (
    a.frames === b.frames &&
    JSON.stringify([a.reverb, a.master]) === JSON.stringify([b.reverb, b.master]) &&
    sameItems(a.cues, b.cues) &&
    sameItems(a.tracks, b.tracks)
  );
}
