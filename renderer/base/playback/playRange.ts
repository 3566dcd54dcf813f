import type { Loop } from '@moyun/core/sound';

const TOP_SPEED = 8;

/** A range as far as the piece still holds it. One that no longer spans a frame gives way to the whole piece. */
export function fitRange(range: Loop | undefined, seconds: number, fps: number): Loop {
  const to = Math.min(range?.to ?? seconds, seconds);
  return range && to - range.from > 0.5 / fps ? { from: range.from, to } : { from: 0, to: seconds };
}

/** Moves one end of a range. If that would pass the other, the other lets go to the end of the piece. */
export function withEnd({ from, to }: Loop, end: keyof Loop, time: number, seconds: number): Loop {
  return end === 'from' ? { from: time, to: time < to ? to : seconds } : { from: from < time ? from : 0, to: time };
}

/** Brings round a time that has run out of a loop. One that has yet to reach the loop is left alone. */
export function wrapInto({ from, to }: Loop, time: number, speed: number): number {
  if (speed > 0 ? time < to : time >= from) return time;
  const turns = Math.floor((time - from) / (to - from));
  return time - turns * (to - from);
}

/** The same way again doubles the speed; the other way turns round. */
export function shuttledSpeed(speed: number, direction: 1 | -1): number {
  return direction * (speed * direction > 0 ? Math.min(2 * Math.abs(speed), TOP_SPEED) : 1);
}
