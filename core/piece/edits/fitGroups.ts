import { Family, isGroup, repeatsOf } from '../family';
import { LIMITS } from '../limits';
import type { Beat, Shot } from '../schema';
import { tidy } from './change';
import { mapKeys } from './paramEdits';

/** Makes each group start with its first beat and end with its last. Its keys stay where they are in the shot. */
export function fitGroups(shot: Shot): Shot {
  if (!shot.beats.some(isGroup)) return shot;
  const family = Family.of(shot);
  const fitted = new Map<Beat, Beat>();
  function fit(beat: Beat): Beat {
    const children = family.childrenOf(beat).map(fit);
    if (!children.length) return beat;
    const { copies, delay } = repeatsOf(beat);
    const start = Math.min(...children.map((child) => child.start));
    const end = Math.max(...children.map((child) => child.start + child.duration)) + (copies - 1) * delay;
    const duration = tidy(end - start, LIMITS.minSeconds, LIMITS.seconds);
    if (start === beat.start && duration === beat.duration) return beat;
    const later = (time: number): number => tidy(time + beat.start - start, -LIMITS.seconds, LIMITS.seconds);
    fitted.set(beat, { ...mapKeys(beat, (key) => ({ ...key, time: later(key.time) })), start, duration });
    return fitted.get(beat)!;
  }
  family.childrenOf().forEach(fit);
  return fitted.size ? { ...shot, beats: shot.beats.map((beat) => fitted.get(beat) ?? beat) } : shot;
}
