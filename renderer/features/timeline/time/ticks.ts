const STEPS_SECONDS = [0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600];
const MIN_LABEL_PIXELS = 64;

interface Tick {
  readonly time: number;
  readonly label: string;
}

function labelOf(time: number): string {
  const seconds = Number((time % 60).toFixed(1));
  return time < 60 ? `${seconds}s` : `${Math.floor(time / 60)}:${seconds < 10 ? '0' : ''}${seconds}`;
}

/** Round times between `from` and `to`, far enough apart to label. */
export function ticksFor(from: number, to: number, pixelsPerSecond: number): Tick[] {
  const step = STEPS_SECONDS.find((seconds) => seconds * pixelsPerSecond >= MIN_LABEL_PIXELS) ?? 900;
  const first = Math.floor(from / step);
  return Array.from({ length: Math.max(0, Math.floor(to / step) - first + 1) }, (_, index) => {
    const time = Number(((first + index) * step).toFixed(1));
    return { time, label: labelOf(time) };
  });
}
