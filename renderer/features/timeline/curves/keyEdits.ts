import { clamp, type Key } from '@moyun/core';
import type { Edit } from '../../../base/document/documentStore';
import type { Channel } from './channels';
import type { Keys } from './curveKeys';
import { splitAt, withEase } from './segments';

/** Keys keep this far apart, which is a little more than a piece needs to tell them apart. */
const KEY_GAP_SECONDS = 0.005;

/** Some keys of a channel, by their places in it. */
export interface KeyGroup {
  readonly channel: Channel;
  readonly indices: readonly number[];
}

function storeEach(groups: readonly KeyGroup[], change: (group: KeyGroup) => Keys): Edit {
  return (piece) => groups.reduce((result, group) => group.channel.store(change(group))(result), piece);
}

/** As much of `seconds` as takes no key out of its span, or past a key that stays. So keys keep their places. */
export function allowedKeyShift(groups: readonly KeyGroup[], seconds: number): number {
  let shift = seconds;
  for (const { channel, indices } of groups) {
    const { keys, span } = channel;
    const staying = (index: number): Key<number> | undefined => (indices.includes(index) ? undefined : keys[index]);
    for (const index of indices) {
      const earliest = Math.max(span.from, (staying(index - 1)?.time ?? -Infinity) + KEY_GAP_SECONDS);
      const latest = Math.min(span.to, (staying(index + 1)?.time ?? Infinity) - KEY_GAP_SECONDS);
      shift = clamp(shift, Math.min(0, earliest - keys[index].time), Math.max(0, latest - keys[index].time));
    }
  }
  return shift;
}

export function movingKeys(
  groups: readonly KeyGroup[],
  seconds: number,
  valueOf: (value: number, channel: Channel) => number = (value) => value,
): Edit {
  const shift = allowedKeyShift(groups, seconds);
  return storeEach(groups, ({ channel, indices }) =>
    channel.keys.map((key, index) => {
      if (!indices.includes(index)) return key;
      const value = clamp(valueOf(key.value, channel), channel.range.min, channel.range.max);
      return { ...key, time: key.time + shift, value };
    }),
  );
}

export function deletingKeys(groups: readonly KeyGroup[]): Edit {
  return storeEach(groups, ({ channel, indices }) => channel.keys.filter((_, index) => !indices.includes(index)));
}

/** The segments that an ease is meant for: those that leave the keys, or for a last key alone, the one that reaches it. */
export function easedSegments({ channel, indices }: KeyGroup): number[] {
  if (channel.steps) return [];
  const leaving = indices.filter((index) => index < channel.keys.length - 1);
  return leaving.length ? leaving : indices.map((index) => index - 1).filter((index) => index >= 0);
}

export function easingKeys(groups: readonly KeyGroup[], ease: Key['ease']): Edit {
  return storeEach(groups, (group) => {
    const eased = easedSegments(group);
    return group.channel.keys.map((key, index) => (eased.includes(index) ? withEase(key, ease) : key));
  });
}

/** The keys with one at `time`, on the curve unless a `value` is given, and its place among them. */
export function withKeyAt(
  { keys, span, range }: Channel,
  wanted: number,
  value?: number,
): { keys: Keys; index: number } {
  const time = clamp(wanted, span.from, span.to);
  const isThere = (key: Key<number>): boolean => Math.abs(key.time - time) < KEY_GAP_SECONDS;
  const all = keys.some(isThere) ? keys : splitAt(keys, time);
  const index = all.findIndex(isThere);
  if (value === undefined) return { keys: all, index };
  return { keys: all.with(index, { ...all[index], value: clamp(value, range.min, range.max) }), index };
}
