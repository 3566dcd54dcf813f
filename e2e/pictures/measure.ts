/** RGBA bytes. */
export type Frame = Uint8Array;

/** Paper grain may differ by this much without counting. */
const GRAIN_LEVELS = 3;

function excess(a: Frame, b: Frame): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += Math.max(0, Math.abs(a[i] - b[i]) - GRAIN_LEVELS);
  return sum;
}

/** How far a frame is from another, as a share of the ink in that other: 0 is a match, and bare paper scores 1. */
export function inkError(frame: Frame, expected: Frame, bare: Frame): number {
  return excess(frame, expected) / excess(expected, bare);
}

export function differingPixels(a: Frame, b: Frame, levels = 0): number {
  let count = 0;
  for (let i = 0; i < a.length; i += 4) count += Number([0, 1, 2].some((c) => Math.abs(a[i + c] - b[i + c]) > levels));
  return count;
}

export function halve(frame: Frame, width: number): Frame {
  return new Uint8Array(frame.length / 4).map((_, i) => {
    const [x, y] = [(i >> 2) % (width / 2), Math.floor((i >> 2) / (width / 2))];
    const at = 8 * (y * width + x) + (i & 3);
    return (frame[at] + frame[at + 4] + frame[at + 4 * width] + frame[at + 4 * width + 4] + 2) >> 2;
  });
}

export function pixelAt(frame: Frame, width: number, x: number, y: number): number[] {
  const at = 4 * (Math.round(y) * width + Math.round(x));
  return [...frame.subarray(at, at + 3)];
}

/** The least and the most that one channel holds. */
export function channelRange(frame: Frame, channel: number): [number, number] {
  let [least, most] = [255, 0];
  for (let i = channel; i < frame.length; i += 4) [least, most] = [Math.min(least, frame[i]), Math.max(most, frame[i])];
  return [least, most];
}
