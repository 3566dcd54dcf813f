import { repeatsOf } from '../family';
import { LIMITS } from '../limits';
import type { Beat } from '../schema';
import { merged, tidy } from './change';
import { mapKeys } from './paramEdits';
import { MOTION_PARAMS } from '../commonParams';
import { REPEAT_PARAMS } from '../groupParams';
import type { Params } from '../../basics/params/resolve';

const signed = (seconds: number): number => tidy(seconds, -LIMITS.seconds, LIMITS.seconds);

/** The parameters that are lengths of time on their beat's own clock. */
const TIMES = { delay: REPEAT_PARAMS.delay, routeSeconds: MOTION_PARAMS.routeSeconds };

function stretchedValues(beat: Beat, factor: number): Beat {
  const stretched = <Value>(name: string, value: Value): Value => {
    const spec = TIMES[name as keyof typeof TIMES];
    const isTime = Object.hasOwn(TIMES, name) && (name !== 'delay' || repeatsOf(beat).copies > 1);
    return isTime && typeof value === 'number' ? (tidy(value * factor, spec.min, spec.max) as Value) : value;
  };
  const each = (values: Params): Params =>
    Object.fromEntries(Object.entries(values).map(([name, value]) => [name, stretched(name, value)]));
  const { copies, delay } = repeatsOf(beat);
  const layouts = Object.entries(beat.layouts ?? {}).map(([layout, values]) => [layout, each(values)]);
  const keyed = mapKeys(beat, (key, name) => ({
    ...key,
    time: signed(key.time * factor),
    value: stretched(name, key.value),
  }));
  return merged(keyed, {
    params: each(copies > 1 ? { ...beat.params, delay } : beat.params),
    layouts: beat.layouts && Object.fromEntries(layouts),
  });
}

/** A beat on a clock whose moment `from` has come to `to`, and whose seconds last `factor` times as long. */
export function retimed(beat: Beat, from: number, to: number, factor = 1): Beat {
  const at = (time: number): number => to + (time - from) * factor;
  const start = signed(at(beat.start));
  if (factor === 1) return start === beat.start ? beat : { ...beat, start };
  const duration = tidy(at(beat.start + beat.duration) - start, LIMITS.minSeconds, LIMITS.seconds);
  return { ...stretchedValues(beat, factor), start, duration };
}
