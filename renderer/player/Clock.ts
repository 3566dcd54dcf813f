/** How far the picture may stray from the sound before it is pulled back. */
const SLACK_SECONDS = 0.04;

/** Plays the sound and tells the time. Where the sound cannot play, time runs without it. */
export class Clock {
  isRunning = false;
  private seconds = 0;
  private readAtMs = 0;

  constructor(readonly audio: HTMLAudioElement) {}

  get time(): number {
    if (!this.isRunning) return this.seconds;
    const { audio } = this;
    const nowMs = performance.now();
    this.seconds += (nowMs - this.readAtMs) / 1000;
    this.readAtMs = nowMs;
    const isHeard = !audio.paused && !audio.seeking && audio.readyState >= audio.HAVE_FUTURE_DATA;
    if (isHeard && Math.abs(audio.currentTime - this.seconds) > SLACK_SECONDS) this.seconds = audio.currentTime;
    return this.seconds;
  }

  set time(seconds: number) {
    this.seconds = this.audio.currentTime = seconds;
    this.readAtMs = performance.now();
  }

  /** Call it again to bring in sound that was refused. */
  start(): void {
    const { time } = this;
    this.time = time;
    this.isRunning = true;
    this.audio.play().catch(({ name }: Error) => {
      // Browsers allow no sound until the viewer has touched the page.
      if (name === 'NotAllowedError') this.audio.muted = true;
    });
  }

  stop(): void {
    this.seconds = this.time;
    this.isRunning = false;
    this.audio.pause();
  }
}
