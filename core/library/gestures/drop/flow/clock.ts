// The bake has units of its own: the ink sinks about five lengths in SINKING_TIME, with y down and z toward the eye.

export const SINKING_TIME = 10;
export const KEY_COUNT = 36;

/** Keys are closest at first, while the ring is fast. */
export function keyTime(key: number): number {
  const share = key / KEY_COUNT;
  return SINKING_TIME * share * (0.45 + 0.55 * share);
}

/** The key whose span holds some time. */
export function keyAt(time: number): number {
  let key = 0;
  while (key < KEY_COUNT - 1 && keyTime(key + 1) <= time) key++;
  return key;
}
