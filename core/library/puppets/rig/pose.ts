import { clamp, smoothstep } from '../../../basics/math/scalar';
import { type Keyed, resolveParams, seenIn } from '../../../basics/params/resolve';
import { param } from '../../../basics/params/spec';
import { indexAt, type Key } from '../../../basics/time/keys';
import { channelName, controlOf, rigControls } from './channels';
import type { Part, Rig } from './schema';

/** A puppet at one instant. Whatever it does not name is at rest. */
export interface Pose {
  /** By channel. A switch is 0 or 1. */
  readonly values: Readonly<Record<string, number | undefined>>;
  /** By part: how much of each state shows, in the order of its states. They sum to 1. */
  readonly states: Readonly<Record<string, readonly number[] | undefined>>;
  /** Scales every soft brush. */
  readonly amplitude: number;
}

export type Motion = Keyed & { readonly duration: number };

/** It inherits nothing, since a part may be called "constructor". */
const noStates = (): Record<string, number[]> => Object.create(null);

export const REST_POSE: Pose = { values: {}, states: noStates(), amplitude: 1 };

export const LINGERS = param.number({
  label: 'Lingers',
  help: 'After the beat ends, what repeats slows to a halt in this time.',
  min: 0.1,
  max: 600,
  usual: [0.1, 20],
  unit: 'seconds',
  default: 1.5,
});

export const lingeringOf = (motion: Motion): number =>
  resolveParams({ lingers: LINGERS }, motion, motion.duration).lingers;

function haltingTime(motion: Motion, time: number): number {
  if (time <= motion.duration) return time;
  const seconds = lingeringOf(motion);
  const past = clamp((time - motion.duration) / seconds);
  return motion.duration + seconds * (past - (past * past) / 2);
}

/** When a cycle, which slows to a halt after the beat, has run for so many seconds. */
export function playedTime(motion: Motion, cycled: number): number {
  if (cycled <= motion.duration) return cycled;
  const seconds = lingeringOf(motion);
  return motion.duration + seconds * (1 - Math.sqrt(clamp(1 - (2 * (cycled - motion.duration)) / seconds)));
}

export function isRepeating({ params }: Motion, name: string): boolean {
  const id = controlOf(name);
  return id !== undefined && params?.[channelName(id, 'repeats')] === true;
}

/** Where among a channel's keys `time` falls: within their span, if its control repeats. */
export function channelTime(motion: Motion, name: string, time: number): number {
  const keys = motion.keys?.[name];
  if (!keys || keys.length < 2 || !isRepeating(motion, name)) return time;
  const [first, span] = [keys[0].time, keys[keys.length - 1].time - keys[0].time];
  const turns = (haltingTime(motion, time) - first) / span;
  return span > 0 ? first + (turns - Math.floor(turns)) * span : time;
}

/** Each key fades its state in over whatever showed before, so a blend that is cut short does not pop. */
function stateShares({ states }: Part, keys: readonly Key[], time: number, blendSeconds: number): number[] {
  const arrival = (index: number): number =>
    index && blendSeconds ? smoothstep(0, blendSeconds, time - keys[index].time) : 1;
  const shares = states.map(() => 0);
  for (let index = indexAt(keys, time), left = 1; left > 0; index--) {
    const state = states.findIndex(({ id }) => id === keys[index].value);
    const share = left * arrival(index);
    shares[Math.max(0, state)] += share;
    left -= share;
  }
  return shares;
}

/** The pose that a beat gives its rig, `time` seconds after its start. */
export function poseAt(rig: Rig, beat: Motion, time: number, amplitude = 1, layout?: string): Pose {
  const motion = layout === undefined ? beat : { ...beat, ...seenIn(beat, layout) };
  const values: Record<string, number> = {};
  const states = noStates();
  for (const { id, channels } of rigControls(rig)) {
    const timeOf = (name: string): number => channelTime(motion, name, time);
    const valueOf = (name: string): unknown => resolveParams({ [name]: channels[name] }, motion, timeOf(name))[name];
    for (const name in channels) if (channels[name].kind !== 'choice') values[name] = Number(valueOf(name));

    const state = channelName(id, 'state');
    if (!(state in channels)) continue;
    const keys = motion.keys?.[state]?.length ? motion.keys[state] : [{ time: 0, value: valueOf(state) as string }];
    const part = rig.parts.find((other) => other.id === id)!;
    states[id] = stateShares(part, keys, timeOf(state), values[channelName(id, 'blend')]!);
  }
  return { values, states, amplitude };
}
