/** Estimates the time left. It counts from the first progress, which leaves out the launch and the first bakes. */
export class TimeEstimator {
  private first?: { readonly progress: number; readonly ms: number };

  secondsLeft(progress: number, ms = performance.now()): number | undefined {
    this.first ??= { progress, ms };
    const seconds = (((ms - this.first.ms) / 1000) * (1 - progress)) / (progress - this.first.progress);
    return seconds > 0 && seconds < Infinity ? seconds : undefined;
  }
}
