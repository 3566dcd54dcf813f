/** Shorter than a frame, and longer than any rounding in a sum of times. */
export const SLACK_SECONDS = 1e-4;

/** For a message: with no needless zeros, and a true minus sign. */
export function shown(value: number, places = 1): string {
  return String(Number(value.toFixed(places))).replace('-', '−');
}
