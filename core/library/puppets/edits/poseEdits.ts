// These change a beat's motion. Hand the result to `updateBeat`.
import type { Key } from '../../../basics/time/keys';
import { keyAt, resetParam, setKeys, setParam } from '../../../piece/edits/paramEdits';
import { controlOf, rigChannels } from '../rig/channels';
import { channelTime, isRepeating, type Motion } from '../rig/pose';
import type { Rig } from '../rig/schema';

/**
 * Keys channels at a time, which falls within the cycle of one that repeats. A channel's first key brings one at
 * the beat's start with the value that it had, so that one drag makes a movement.
 */
export function keyPose<Held extends Motion>(
  rig: Rig,
  motion: Held,
  time: number,
  values: Readonly<Record<string, Key['value']>>,
): Held {
  const specs = rigChannels(rig);
  return Object.entries(values).reduce((held, [name, value]) => {
    const keys = held.keys?.[name];
    if (!keys?.length) {
      const before = (held.params?.[name] ?? specs[name].default) as Key['value'];
      return setParam(setKeys(held, specs, name, [{ time: 0, value: before }]), specs, name, value, time);
    }
    const at = channelTime(held, name, time);
    const ends = [keys[0], keys[keys.length - 1]];
    // Both ends of a cycle are one moment.
    const times = isRepeating(held, name) && ends.includes(keyAt(held, name, at)!) ? ends.map((end) => end.time) : [at];
    return times.reduce((result, each) => setParam(result, specs, name, value, each), held);
  }, motion);
}

/** Takes away the values and keys of one control, or of them all. */
export function clearMotion<Held extends Motion>(motion: Held, controlId?: string): Held {
  return Object.keys({ ...motion.params, ...motion.keys })
    .filter((name) => controlOf(name) !== undefined && (controlId ?? controlOf(name)) === controlOf(name))
    .reduce(resetParam, motion);
}
