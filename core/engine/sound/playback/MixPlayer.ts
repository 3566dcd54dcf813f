import type { Mix } from '../Mix';
import { SAMPLE_RATE, toFrames } from '../units';
import { MixStream, SCHEDULING_FRAMES } from './MixStream';
import { frameAlong, type Route, routeOf } from './route';

/** Time to fetch the first samples, so that playback opens on the very frame that was asked for. */
const START_LEAD_FRAMES = 2 * SCHEDULING_FRAMES;
const SAME_PLACE_SECONDS = 0.004;

/** In seconds of the piece. */
export interface Loop {
  readonly from: number;
  readonly to: number;
}

interface Playback {
  readonly route: Route;
  /** Frames heard so far. It never runs backwards. */
  played: number;
  /** When the route began, as a frame of the audio context. Absent while there is no audio clock to follow. */
  originFrame?: number;
  /** The same moment by the page's clock, in milliseconds. */
  originTime: number;
}

/** Plays mixes, and is the clock that the picture follows. */
export class MixPlayer {
  private context?: AudioContext;
  private mix?: Mix;
  private playback?: Playback;
  private stream?: MixStream;
  private auditioned?: MixStream;
  private restingSeconds = 0;

  /**
   * The time of the piece that is being heard, in seconds; once stopped, where it stopped. It follows the audio clock
   * less the output's latency, or the page's clock while there is no other. Without a loop it runs on past the end.
   */
  get time(): number {
    const { playback } = this;
    return playback ? frameAlong(playback.route, this.advance(playback)) / SAMPLE_RATE : this.restingSeconds;
  }

  /** While playing, cross-fades to the new mix at the same place. */
  setMix(mix: Mix): void {
    if (mix === this.mix) return;
    this.mix = mix;
    this.startStream();
  }

  /** Call it again to seek. Playing on from `time` changes only the loop, with no break in the sound. */
  play(fromSeconds: number, loop?: Loop): void {
    const { playback } = this;
    if (playback && Math.abs(fromSeconds - this.time) < SAME_PLACE_SECONDS) return this.changeLoop(playback, loop);
    this.stop();
    this.wake();
    this.playback = { route: routeOf(fromSeconds, loop), played: 0, originTime: performance.now() };
    this.followContext();
  }

  stop(): void {
    this.restingSeconds = this.time;
    this.playback = undefined;
    this.stream?.stop();
    this.stream = undefined;
  }

  /** Plays what `Scorer.renderCue` made, over any playback and in place of the audition before it. */
  audition(cue: Mix): void {
    this.auditioned?.stop();
    this.auditioned = new MixStream(this.wake(), cue, { from: 0 });
  }

  dispose(): void {
    this.stop();
    this.auditioned?.stop();
    void this.context?.close();
    this.context = undefined;
  }

  private wake(): AudioContext {
    if (!this.context) {
      this.context = new AudioContext({ sampleRate: SAMPLE_RATE });
      this.context.onstatechange = () => this.followContext();
    }
    // It stays suspended until the user has touched the page, or for good if sound cannot be had.
    this.context.resume().catch(() => undefined);
    return this.context;
  }

  /** Moves playback to the audio clock when that runs, and off it when it stops, with no jump in time. */
  private followContext(): void {
    const { playback, context } = this;
    const isRunning = context?.state === 'running';
    if (!playback || isRunning === (playback.originFrame !== undefined)) return;
    const played = Math.round(this.advance(playback));
    playback.originTime = performance.now() - (1000 * played) / SAMPLE_RATE;
    playback.originFrame = isRunning ? toFrames(context.currentTime) + START_LEAD_FRAMES - played : undefined;
    this.stream?.stop();
    this.stream = undefined;
    this.startStream();
  }

  private changeLoop({ route, played, originFrame, originTime }: Playback, loop?: Loop): void {
    const heard = Math.floor(played);
    this.playback = {
      route: routeOf(frameAlong(route, heard) / SAMPLE_RATE, loop),
      played: played - heard,
      originFrame: originFrame === undefined ? undefined : originFrame + heard,
      originTime: originTime + (1000 * heard) / SAMPLE_RATE,
    };
    this.startStream();
  }

  private startStream(): void {
    const { context, mix, playback } = this;
    if (!context || !mix || playback?.originFrame === undefined) return;
    this.stream = new MixStream(context, mix, playback.route, playback.originFrame, this.stream);
  }

  private advance(playback: Playback): number {
    const played =
      playback.originFrame === undefined
        ? ((performance.now() - playback.originTime) * SAMPLE_RATE) / 1000
        : this.heardSeconds() * SAMPLE_RATE - playback.originFrame;
    return (playback.played = Math.max(playback.played, played));
  }

  /** The context's time at the speakers. The stamp is as old as the last buffer, so the page's clock fills in. */
  private heardSeconds(): number {
    const context = this.context!;
    const { contextTime, performanceTime } = context.getOutputTimestamp();
    if (!contextTime || !performanceTime) return context.currentTime - context.baseLatency - context.outputLatency;
    return Math.min(context.currentTime, contextTime + (performance.now() - performanceTime) / 1000);
  }
}
