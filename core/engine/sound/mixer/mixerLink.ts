import { createBirpc } from 'birpc';
import type { Voicing } from '../score/plan';
import type { Channels } from '../units';
import { Mixer } from './Mixer';

/** A `Worker` as the page sees it, or a worker's own scope. */
export interface MessageLink {
  postMessage(message: unknown, options: StructuredSerializeOptions): void;
  addEventListener(type: 'message', listener: (event: MessageEvent) => void): void;
}

export type MixerCalls = Pick<
  Mixer,
  'beFrugal' | 'addRecording' | 'removeRecording' | 'onsets' | 'mix' | 'release' | 'read'
>;

export interface PageCalls {
  renderVoicing(voicing: Voicing): Promise<Channels>;
}

/** Samples cross as lists of channels, and are handed over, not copied. */
function samplesIn(value: unknown): ArrayBuffer[] {
  if (value instanceof Float32Array) return [value.buffer as ArrayBuffer];
  return Array.isArray(value) ? value.flatMap(samplesIn) : [];
}

export function connect<Remote extends object, Local extends object>(
  link: MessageLink,
  local: Local,
): ReturnType<typeof createBirpc<Remote, Local>> {
  return createBirpc<Remote, Local>(local, {
    post: (message: object) => link.postMessage(message, { transfer: samplesIn(Object.values(message)) }),
    on: (listener) => link.addEventListener('message', ({ data }) => listener(data)),
    bind: 'functions',
    timeout: -1,
  });
}

/** Runs a mixer for the `Scorer` at the other end of the link. */
export function serveMixer(link: MessageLink): void {
  const mixer = new Mixer((voicing) => page.renderVoicing(voicing));
  const page: PageCalls = connect<PageCalls, MixerCalls>(link, mixer);
}
