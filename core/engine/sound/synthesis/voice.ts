import type { Random } from '../../../basics/math/random';
import type { Values } from '../../../basics/params/spec';
import type { VoiceDeclaration, VoiceSpecs } from '../../../piece/declarations';
import type { Patch, Signal } from './Patch';

/** A cue as its voice sees it. Level, pan and send are the mixer's business. */
export interface PlayedCue<Specs extends VoiceSpecs = VoiceSpecs> {
  /** The values at the cue's start. */
  readonly params: Values<Specs>;
  readonly hertz: number;
  readonly random: Random;
  /** One number over the cue's own time, with its keys. */
  follow(name: keyof Specs & string): (seconds: number) => number;
}

export interface Voice<Specs extends VoiceSpecs = VoiceSpecs> extends VoiceDeclaration<Specs> {
  /** Builds the sound: one signal for mono, or left and right. */
  play(patch: Patch, cue: PlayedCue<Specs>): Signal | [Signal, Signal];
}

/** Checks a voice's parts against one another, then forgets their types so that voices fit one list. */
export function defineVoice<Specs extends VoiceSpecs>(voice: Voice<Specs>): Voice {
  return voice as unknown as Voice;
}
