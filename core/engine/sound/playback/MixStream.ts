import type { Mix } from '../Mix';
import { SAMPLE_RATE, type Stereo, toFrames } from '../units';
import { readAlong, type Route } from './route';

const CHUNK_FRAMES = toFrames(0.5);
/** Enough to ride out a stalled page, or the timers of a hidden one. */
const AHEAD_FRAMES = toFrames(2.5);
const POLL_MILLISECONDS = 100;
/** Anything scheduled sooner than this may be missed by the audio thread. */
export const SCHEDULING_FRAMES = toFrames(0.04);
const FADE_SECONDS = 0.02;

/** One mix flowing to the speakers in chunks. */
export class MixStream {
  private readonly fader: GainNode;
  private readonly sources = new Set<AudioBufferSourceNode>();
  /** In frames of the context. */
  private queuedUntil = -Infinity;
  private audibleFrom = Infinity;
  private isStopped = false;

  /**
   * Frame `originFrame` of the context is the start of the route; without one, the route starts when its first samples
   * arrive. The stream fades in as soon as it can, and `replaced` fades out at the same moment.
   */
  constructor(
    private readonly context: AudioContext,
    private readonly mix: Mix,
    private readonly route: Route,
    private originFrame?: number,
    private replaced?: MixStream,
  ) {
    this.fader = new GainNode(context, { gain: 0 });
    this.fader.connect(context.destination);
    this.flow().catch((error: unknown) => {
      if (!this.isStopped) reportError(error);
      this.stop();
    });
  }

  /** Fades out from `atFrame` of the context, or as soon as can be. */
  stop(atFrame = this.earliestFrame()): void {
    if (this.isStopped) return;
    this.isStopped = true;
    this.replaced?.stop(atFrame);
    if (this.sources.size === 0) return this.fader.disconnect();
    // Waiting out the fade-in keeps the two ramps from cutting across each other.
    const from = Math.max(atFrame / SAMPLE_RATE, this.audibleFrom + FADE_SECONDS);
    this.fader.gain.setValueAtTime(1, from).linearRampToValueAtTime(0, from + FADE_SECONDS);
    for (const source of this.sources) source.stop(from + FADE_SECONDS);
  }

  private earliestFrame(): number {
    return toFrames(this.context.currentTime) + SCHEDULING_FRAMES;
  }

  private async flow(): Promise<void> {
    if (this.originFrame === undefined) {
      const opening = await readAlong(this.mix, this.route, 0, CHUNK_FRAMES);
      this.originFrame = this.earliestFrame();
      this.queue(opening, this.originFrame);
    }
    while (!this.isStopped) {
      const startFrame = Math.max(this.queuedUntil, this.originFrame, this.earliestFrame());
      const played = startFrame - this.originFrame;
      const hasEnded = !this.route.loop && this.route.from + played >= this.mix.length;
      if (hasEnded) return this.replaced?.stop();
      const room = AHEAD_FRAMES - (startFrame - this.earliestFrame());
      if (room < CHUNK_FRAMES) {
        await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
        continue;
      }
      // After the first chunk, all the room is filled at once: a busy page may not get another turn soon.
      const frames = this.sources.size === 0 ? CHUNK_FRAMES : room;
      this.queue(await readAlong(this.mix, this.route, played, frames), startFrame);
    }
  }

  /** What has come too late is skipped, so the sound is never behind the clock. */
  private queue(samples: Stereo, chunkFrame: number): void {
    const isOnTime = chunkFrame > this.earliestFrame() - SCHEDULING_FRAMES / 2;
    const startFrame = isOnTime ? chunkFrame : this.earliestFrame();
    const length = chunkFrame + samples[0].length - startFrame;
    if (this.isStopped || length <= 0) return;
    const buffer = new AudioBuffer({ numberOfChannels: 2, length, sampleRate: SAMPLE_RATE });
    samples.forEach((channel, index) => buffer.copyToChannel(channel.subarray(startFrame - chunkFrame), index));

    const source = new AudioBufferSourceNode(this.context, { buffer });
    source.connect(this.fader);
    source.onended = () => {
      source.disconnect();
      this.sources.delete(source);
      if (this.isStopped && this.sources.size === 0) this.fader.disconnect();
    };
    this.sources.add(source);
    source.start(startFrame / SAMPLE_RATE);
    if (startFrame !== this.queuedUntil) this.fadeIn(startFrame);
    this.queuedUntil = startFrame + length;
  }

  private fadeIn(atFrame: number): void {
    this.audibleFrom = atFrame / SAMPLE_RATE;
    // A mix opens cleanly by itself, and a fade would blunt a note that strikes at its very start.
    const isOpening = this.route.from === 0 && atFrame === this.originFrame;
    this.fader.gain
      .setValueAtTime(isOpening ? 1 : 0, this.audibleFrom)
      .linearRampToValueAtTime(1, this.audibleFrom + FADE_SECONDS);
    this.replaced?.stop(atFrame);
    this.replaced = undefined;
  }
}
