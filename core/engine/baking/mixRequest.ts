import { scaleOf } from '../../basics/math/affine';
import { CELL_PIXELS, KEYS_PER_SECOND } from '../../materials/wetSheet/cells';
import { SHEET_PIXELS } from '../../basics/math/sheetSpace';
import { COMMON_PARAMS } from '../../piece/commonParams';
import type { BeatPlan } from '../../scene/BeatPlan';
import type { Pool, Poured } from '../../scene/placeShot';
import { SceneNode } from '../../scene/SceneNode';
import { type BakeRequest, markRequest, type MarkToMix } from './requests';

/** A mark is probed at every key while it is laid, and then less and less often: once more for each of these seconds. */
const SECONDS_A_STRIDE = 0.13;
const LONGEST_STRIDE = 12;
/** One that is laid more slowly than this changes little from key to key. */
const BRISK_SECONDS = 8;
/** A mark that spans no more cells than this is probed as well from its coarse bake. */
const COARSE_CELLS = 190;
/** A drag passes through many places, and only that where it rests is worth simulating. */
const PATIENCE_MS = 120;
/** The sheet knows these in other ways, or not at all. */
const UNFELT = new Set([...Object.keys(COMMON_PARAMS), 'secondPigment']);

const planKeys = new WeakMap<BeatPlan, string>();

function keyOfPlan(plan: BeatPlan): string {
  if (!planKeys.has(plan)) {
    const { beat, keyed, gesture, followers, serial, pigments } = plan;
    const isFelt = ([name]: [string, unknown]): boolean => !UNFELT.has(name) && gesture.params[name]?.stage === 'live';
    const live = [keyed.params, keyed.keys, Object.fromEntries(followers)].map((values) =>
      Object.entries(values ?? {}).filter(isFelt),
    );
    const isInk = plan.factsAt(0).params.pigment === 'ink';
    const values = live[2].length || (keyed.keys?.pigment && pigments.length > 1) ? serial : live;
    planKeys.set(plan, markRequest(plan).key + JSON.stringify([beat.duration, beat.curve, values, isInk]));
  }
  return planKeys.get(plan)!;
}

/** The copies of a moving group share their pools' bakes, as they do their marks'. */
const seedOf = ({ placed, isCarried }: Poured): number => (isCarried ? placed.plan.seed : placed.seed);

function keyOfMark(poured: Poured): string {
  const { placed, toPool, wetted, begins, wetSeconds, tilt, loads, mixedAt, seenUntil } = poured;
  const lasts = Math.min(placed.goneAt, mixedAt).toFixed(6);
  return [
    keyOfPlan(placed.plan),
    seedOf(poured),
    toPool,
    wetted,
    begins,
    wetSeconds,
    tilt,
    loads,
    lasts,
    seenUntil,
  ].join();
}

function probesOf(poured: Poured): MarkToMix['probes'] {
  const { placed, toPool, begins } = poured;
  const { plan } = placed;
  const probes: MarkToMix['probes'][number][] = [];
  const [{ duration }, { restsAt }] = [plan.beat, plan.life];
  const strideAt = (age: number): number =>
    Math.min(LONGEST_STRIDE, Math.ceil(Math.max(duration / BRISK_SECONDS, (age - duration) / SECONDS_A_STRIDE)));
  const lastKey = Math.floor((begins + Math.min(restsAt, poured.seenUntil)) * KEYS_PER_SECOND);
  for (
    let key = Math.ceil(begins * KEYS_PER_SECOND), age = 0;
    key <= lastKey;
    key = Math.max(key + 1, Math.min(lastKey, key + strideAt(age)))
  ) {
    age = key / KEYS_PER_SECOND - begins;
    const node = new SceneNode(placed, age);
    const last = probes.at(-1)?.moment;
    const moment =
      last && !plan.keyTimes.length && !plan.followers.size
        ? last
        : { ...node.moment, params: { ...node.moment.params, size: scaleOf(toPool), strength: 1 } };
    const [time, progress] = [Math.min(age, plan.life.restsAt), node.progress];
    probes.push({ key, moment: { ...moment, age, time, progress, toSheet: toPool, seed: seedOf(poured) } });
  }
  return probes;
}

const known = new WeakMap<Pool, BakeRequest>();

/** Neither a colour nor a strength is in its key, so those stay live. */
export function mixRequest(pool: Pool): BakeRequest {
  if (pool.model) return mixRequest(pool.model);
  const message: BakeRequest['message'] = async (_, bake) => {
    await new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    const marks = pool.marks.map(async (poured): Promise<MarkToMix | undefined> => {
      const { placed, ...facts } = poured;
      const { plan, goneAt } = placed;
      const isSmall = (scaleOf(poured.toPool) * SHEET_PIXELS) / CELL_PIXELS <= COARSE_CELLS;
      const outcome = await bake(markRequest(plan), isSmall ? 'coarse' : 'full');
      // It is reported wherever it would show.
      if ('error' in outcome) return undefined;
      const wetting = plan.gesture.wets!({
        ...plan.factsAt(0),
        params: { ...plan.factsAt(0).params, size: scaleOf(poured.toPool) },
      });
      return {
        ...facts,
        ...wetting,
        goneAt,
        gesture: plan.gesture.name,
        baked: outcome.baked,
        probes: probesOf(poured),
      };
    });
    return { marksToMix: await Promise.all(marks) };
  };
  if (!known.has(pool))
    known.set(pool, { key: `mix ${pool.marks.map(keyOfMark).join('\n')}`, isMixing: true, message });
  return known.get(pool)!;
}
