import { mix } from '../../../basics/math/scalar';
import type { Key } from '../../../basics/time/keys';
import { isRepeating, lingeringOf, type Motion, playedTime } from '../rig/pose';

const SAMPLES_A_SPAN = 8;
/** Keys that lie closer are taken for one. */
const LEAST_STEP_SECONDS = 0.005;
/** Cycles of several lengths are joined in one if they meet again within so many of the longest. */
const MOST_CYCLES = 6;

type Moment = Pick<Key, 'time' | 'ease'>;

const spanOf = (keys: readonly Key[]): number => keys[keys.length - 1].time - keys[0].time;

function commonPeriod(spans: readonly number[]): number | undefined {
  const isWhole = (count: number): boolean => Math.abs(count - Math.round(count)) < 1e-5;
  const periods = Array.from({ length: MOST_CYCLES }, (_, index) => (index + 1) * Math.max(...spans));
  return periods.find((period) => spans.every((span) => isWhole(period / span)));
}

/** The times of keys, each marked if the value jumps to it. A cycle is laid out from `from` to `to`. */
function keyMoments(keys: readonly Key[], cycle?: { from: number; to: number }): { time: number; jumps: boolean }[] {
  const once = keys.map(({ time, value }, index) => ({
    time,
    jumps: index
      ? keys[index - 1].ease === 'hold' || typeof value !== 'number'
      : cycle !== undefined && value !== keys[keys.length - 1].value,
  }));
  if (!cycle) return once;
  const span = spanOf(keys);
  const [first, last] = [cycle.from, cycle.to].map((time) => Math.floor((time - keys[0].time) / span + 1e-9));
  return Array.from({ length: last - first + 1 }, (_, turn) => (first + turn) * span)
    .flatMap((shift) => once.map(({ time, jumps }) => ({ time: time + shift, jumps })))
    .filter(({ time }) => time > cycle.from - 1e-9 && time < cycle.to + 1e-9);
}

/**
 * The times at which some channels have to be read to know their motion: over one period if they all cycle in step,
 * and otherwise for as long as any moves. The last time before a jump holds.
 */
export function sampleTimes(
  motion: Motion,
  names: readonly string[],
  longestStep = Infinity,
): { times: Moment[]; period?: number } {
  const curves = names.flatMap((name) => {
    const keys = motion.keys?.[name];
    return keys?.length && spanOf(keys) > 0 ? { keys, repeats: isRepeating(motion, name) } : [];
  });
  if (!curves.length) return { times: [{ time: 0 }] };
  const period = curves.every(({ repeats }) => repeats)
    ? commonPeriod(curves.map(({ keys }) => spanOf(keys)))
    : undefined;
  const from = period ? Math.min(...curves.map(({ keys }) => keys[0].time)) : 0;
  const to = period ? from + period : motion.duration + lingeringOf(motion) / 2;
  const moments = curves.flatMap(({ keys, repeats }) => {
    if (!repeats) return keyMoments(keys);
    const laid = [{ time: from, jumps: false }, ...keyMoments(keys, { from, to }), { time: to, jumps: false }];
    return period ? laid : laid.map(({ time, jumps }) => ({ time: playedTime(motion, time), jumps }));
  });
  // Of those that coincide, one that jumps counts.
  moments.sort((a, b) => (Math.abs(a.time - b.time) < 1e-9 ? Number(b.jumps) - Number(a.jumps) : a.time - b.time));

  const times: Moment[] = [{ time: moments[0].time }];
  for (const { time, jumps } of moments) {
    const start = times[times.length - 1].time;
    if (time - start < 1e-6) continue;
    const end = jumps ? Math.max(start, time - LEAST_STEP_SECONDS) : time;
    const wanted = Math.max(SAMPLES_A_SPAN, Math.ceil((end - start) / longestStep));
    const steps = Math.min(wanted, Math.floor((end - start) / LEAST_STEP_SECONDS));
    for (let step = 1; step < steps; step++) times.push({ time: Number(mix(start, end, step / steps).toFixed(3)) });
    if (jumps && end === start) times.pop();
    if (jumps) times.push({ time: end, ease: 'hold' });
    times.push({ time });
  }
  return { times, period };
}
