import type { Sources } from '../basics/Sources';

export const LOUDNESS_STEPS_PER_SECOND = 200;
export const FULL_LOUDNESS = 255;
/** What `Sources` keeps it under. */
export const LOUDNESS_FORM = 'loudness';

/** A sound file's level in each step, against its own loud parts. */
export type Loudness = Uint8Array;

type Meter = (sources: Sources, source: string) => Promise<Loudness>;

let meter: Meter | undefined;

/** The sound engine calls this as it loads. So a page that only draws, such as a player, holds no decoder. */
export function declareMeter(measure: Meter): void {
  meter = measure;
}

export function loudnessOf(sources: Sources, source: string): Promise<Loudness> {
  return meter?.(sources, source) ?? Promise.reject(new Error('The sound engine has not been imported.'));
}
