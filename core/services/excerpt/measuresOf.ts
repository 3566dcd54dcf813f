import { type Keyed, lastKeyTime } from '../../basics/params/resolve';
import { repeatsOf } from '../../piece/family';
import type { BeatPlan } from '../../scene/BeatPlan';
import type { Blank } from '../../scene/blank';
import { lineOf, type PlacedBeat } from '../../scene/placeShot';

/** Whether a mark's box, in its own space, is the same at all times. */
export function hasOneBox(plan: BeatPlan): boolean {
  const facts = [0, ...plan.keyTimes].flatMap((age) => [0, 1].map((loudness) => plan.factsAt(age, loudness)));
  return new Set(facts.map((each) => String(plan.gesture.bounds(each)))).size === 1;
}

/** What can no longer be worked out from a mark once only `keyed` is left of its values. */
export function measuresOf(placed: PlacedBeat, keyed: Keyed, layout?: string): Pick<Blank, 'shapes' | 'keyLagSeconds'> {
  const { plan } = placed;
  const { beat, gesture, life } = plan;
  const count = Math.max(...lineOf(placed).map((each) => repeatsOf(each.plan.beat, layout).shapes));
  const shapes = Array.from({ length: count }, (_, index) => plan.shape(index));
  const byShape = shapes.map((shape) => {
    const facts = shape.factsAt(beat.duration, 0);
    return [shape.seed, { box: gesture.bounds(facts), settleSeconds: gesture.settleSeconds(facts) }] as const;
  });
  // A puppet's keys went with its rig.
  const lags = gesture.keyLagSeconds && life.stillAt > life.restsAt && life.stillAt < Infinity;
  return { shapes: Object.fromEntries(byShape), keyLagSeconds: lags ? life.stillAt - lastKeyTime(keyed) : 0 };
}
