import { mix } from '../../../basics/math/scalar';
import { isLayoutsOwn, layoutsOf, seenIn } from '../../../basics/params/resolve';
import { fewest } from '../../../basics/paths/fewest';
import { type Key, keyedValue } from '../../../basics/time/keys';
import { sameValue } from '../../../piece/edits/change';
import { resetParam, setKeys, setParam } from '../../../piece/edits/paramEdits';
import { overrideParam } from '../../../scene/edits/layoutEdits';
import { channelName, controlOf, rigChannels } from '../rig/channels';
import { isRepeating, type Motion, type Pose, poseAt } from '../rig/pose';
import type { Rig } from '../rig/schema';
import { sampleTimes } from './sampleTimes';

/** By channel: its value, and how far from that its curve may pass. A switch is on while its value is over zero. */
export type Converted = Readonly<Record<string, readonly [value: number, tolerance: number]>>;

/** How a pose of some controls is put in the channels of others. */
export interface Conversion {
  /** The old rig, with only the controls that are read. */
  readonly source: Rig;
  /** In seconds, between two samples. */
  readonly longestStep?: number;
  /** Gives every channel of each control that it changes. `last` is what it gave for the sample before. */
  convert(pose: Pose, last?: Converted): Converted;
}

interface Sample extends Key<number> {
  readonly tolerance: number;
}

/** With the ends of a cycle, this stays within what a piece can hold. */
const MOST_KEYS = 4000;
/** A sample is read this late, so that rounding cannot put it before a jump. */
const HAIR_SECONDS = 1e-8;

const rounded = (value: number): number => Number(value.toFixed(4)) + 0;

/** A curve is flat at its ends, so a cycle takes fewest keys if it starts at its peak. */
function fromPeak(samples: readonly Sample[], period: number): readonly Sample[] {
  const [first, last] = [samples[0], samples[samples.length - 1]];
  if (Math.abs(last.value - first.value) > first.tolerance) return samples;
  const once = samples.slice(0, -1);
  const peak = once.reduce((best, { value }, index) => (value > once[best].value ? index : best), 0);
  return [...once.slice(peak), ...once.slice(0, peak + 1).map((key) => ({ ...key, time: key.time + period }))];
}

function curveThrough(samples: readonly Sample[]): Key[] {
  const missOf = (kept: Sample[]) => (key: Sample) => Math.abs(keyedValue(kept, key.time) - key.value) / key.tolerance;
  return fewest(samples, missOf, MOST_KEYS).map(({ tolerance: _, ...key }) => key);
}

/** A key at each end, which bound a cycle, and one wherever the value crosses zero. */
function switchings(samples: readonly Sample[]): Key[] {
  return samples.flatMap(({ time, value }, index) => {
    const before = samples[index - 1];
    const ends = !before || index === samples.length - 1 ? [{ time, value: value > 0 }] : [];
    if (!before || before.value > 0 === value > 0) return ends;
    const share = before.ease === 'hold' ? 1 : before.value / (before.value - value);
    return [{ time: mix(before.time, time, share), value: value > 0 }, ...ends];
  });
}

/** Keys channels of `rig` so that they move as a conversion of the old ones. What cycled still does, if it can. */
function rekeyShared<Held extends Motion>(motion: Held, rig: Rig, { source, longestStep, convert }: Conversion): Held {
  const specs = rigChannels(rig);
  const { times, period } = sampleTimes(motion, Object.keys(rigChannels(source)), longestStep);
  const played = period ? { ...motion, duration: Infinity } : motion;
  const poses = times.map(({ time }) => poseAt(source, played, time + HAIR_SECONDS));
  const rows: Converted[] = [];
  for (const pose of poses) rows.push(convert(pose, rows.at(-1)));

  let held = motion;
  for (const name in rows[0]) {
    const isSwitch = specs[name].kind === 'toggle';
    const valueOf = (number: number): number | boolean => (isSwitch ? number > 0 : rounded(number));
    const samples = rows.map(({ [name]: [value, tolerance] }, index) => ({
      ...times[index],
      value: rounded(value),
      tolerance,
    }));
    const isKept = samples.every(({ value }, index) => value === rounded(poses[index].values[name] ?? NaN));
    const first = valueOf(samples[0].value);
    if (samples.every(({ value }) => valueOf(value) === first) && !(isKept && times.length === 1)) {
      held = setParam(resetParam(held, name), specs, name, first);
    } else if (!isKept || isRepeating(motion, name) !== Boolean(period)) {
      const keys = isSwitch ? switchings(samples) : curveThrough(period ? fromPeak(samples, period) : samples);
      held = setKeys(held, specs, name, keys);
    }
    if (times.length > 1) held = setParam(held, specs, channelName(controlOf(name)!, 'repeats'), Boolean(period));
  }
  return held;
}

/** Converts the main frame's motion, and that of each layout which has made any of the old channels its own. */
export function rekey<Held extends Motion>(motion: Held, rig: Rig, conversion: Conversion): Held {
  const shared = rekeyShared(motion, rig, conversion);
  const read = Object.keys(rigChannels(conversion.source));
  let held = shared;
  for (const layout of layoutsOf(motion)) {
    if (!read.some((name) => isLayoutsOwn(motion, name, layout))) continue;
    const own = rekeyShared({ ...motion, ...seenIn(motion, layout) }, rig, conversion);
    for (const [name, spec] of Object.entries(rigChannels(rig))) {
      const [value, keys] = [own.params?.[name] ?? spec.default, own.keys?.[name]];
      const isApart = !sameValue([value, keys], [shared.params?.[name] ?? spec.default, shared.keys?.[name]]);
      if (isApart || isLayoutsOwn(motion, name, layout))
        held = overrideParam(held, layout, name, keys ? undefined : value, keys);
    }
  }
  return held;
}
