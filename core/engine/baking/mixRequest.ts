import { scaleOf } from '../../basics/math/affine';
import { CELL_PIXELS, KEYS_PER_SECOND } from '../../materials/wetSheet/cells';
import { SHEET_PIXELS } from '../../basics/math/sheetSpace';
import { COMMON_PARAMS } from '../../piece/commonParams';
import type { Wetting } from '../../piece/papers';
import type { BeatPlan } from '../../scene/BeatPlan';
import type { Pool, Poured } from '../../scene/placeShot';
import { type Moment, SceneNode } from '../../scene/SceneNode';
import { type BakeRequest, markRequest, type MarkToMix } from './requests';

/** A mark is probed at every key while it is laid, and then less and less often: once more for each of these seconds. */
const SECONDS_A_STRIDE = 0.13;
const LONGEST_STRIDE = 12;
/** One that is laid more slowly than this changes little from key to key. */
const BRISK_SECONDS = 8;
/** A mark that spans no more cells than this is probed as well from its coarse bake. */
const COARSE_CELLS = 190;
/** A pool's bakes are all in memory at once. Past so many, large marks make do with coarse ones, and then the worker bakes its own as it goes. */
const MOST_SENT = { full: 12, all: 200 };
/** The sheet knows these in other ways, or not at all. */
const UNFELT = new Set([...Object.keys(COMMON_PARAMS), 'secondPigment']);

const planKeys = new WeakMap<BeatPlan, string>();

function keyOfPlan(plan: BeatPlan): string {
  if (!planKeys.has(plan)) {
    const { beat, keyed, gesture, followers, serial } = plan;
    const isFelt = ([name]: [string, unknown]): boolean => !UNFELT.has(name) && gesture.params[name]?.stage === 'live';
    const live = [keyed.params, keyed.keys, Object.fromEntries(followers)].map((values) =>
      Object.entries(values ?? {}).filter(isFelt),
    );
    // A gesture may draw ink, the accent and named pigments each in its own way.
    const kindOf = (name: unknown): unknown => (name === 'ink' || name === 'accent' ? name : 'other');
    const kinds =
      keyed.keys?.pigment?.map(({ time, value }) => [time, kindOf(value)]) ?? kindOf(plan.factsAt(0).params.pigment);
    const values = live[2].length ? serial : live;
    planKeys.set(plan, markRequest(plan).key + JSON.stringify([beat.duration, beat.curve, values, kinds]));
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

/** The keys at which a mark is looked at. */
function* probeKeys({ placed: { plan }, begins, seenUntil }: Poured): Generator<number> {
  const { duration } = plan.beat;
  const last = Math.floor((begins + Math.min(plan.life.restsAt, seenUntil)) * KEYS_PER_SECOND);
  for (let key = Math.ceil(begins * KEYS_PER_SECOND); key < last;) {
    yield key;
    const since = key / KEYS_PER_SECOND - begins - duration;
    key += Math.min(LONGEST_STRIDE, Math.ceil(Math.max(duration / BRISK_SECONDS, since / SECONDS_A_STRIDE)));
  }
  yield last;
}

function toMix(poured: Poured, source: Pick<MarkToMix, 'baked' | 'input'>): MarkToMix {
  const { placed, ...facts } = poured;
  const { plan, goneAt } = placed;
  const stateAt = (age: number): { moment: Moment; wetting: Wetting } => {
    const seen = new SceneNode(placed, age).moment;
    const params = { ...seen.params, size: scaleOf(facts.toPool), strength: 1 };
    const moment = { ...seen, params, toSheet: facts.toPool, seed: seedOf(poured) };
    return { moment, wetting: plan.gesture.wets!(moment) };
  };
  const ended = stateAt(plan.beat.duration);
  const probes = Array.from(probeKeys(poured), (key) => {
    const age = key / KEYS_PER_SECOND - facts.begins;
    const { moment, wetting } = plan.keyTimes.length || plan.followers.size ? stateAt(age) : ended;
    const clock = { age, time: Math.min(age, plan.life.restsAt), progress: new SceneNode(placed, age).progress };
    return { key, moment: { ...moment, ...clock }, water: wetting.water };
  });
  return { ...facts, ...ended.wetting, goneAt, gesture: plan.gesture.name, ...source, probes };
}

const known = new WeakMap<Pool, BakeRequest>();

/** Neither a colour nor a strength is in its key, so those stay live. */
export function mixRequest(pool: Pool): BakeRequest {
  if (pool.model) return mixRequest(pool.model);
  const message: BakeRequest['message'] = async (_, bake) => {
    const [full, sent] = [new Set<string>(), new Set<string>()];
    const marks = pool.marks.map(async (poured): Promise<MarkToMix | undefined> => {
      const request = markRequest(poured.placed.plan);
      const isLarge = (scaleOf(poured.toPool) * SHEET_PIXELS) / CELL_PIXELS > COARSE_CELLS;
      if (isLarge && full.size < MOST_SENT.full) full.add(request.key);
      if (sent.size < MOST_SENT.all) sent.add(request.key);
      // A failure is reported wherever that mark would show.
      if (!sent.has(request.key)) {
        const unbaked = await request.message('coarse').catch(() => undefined);
        return unbaked && 'input' in unbaked ? toMix(poured, { input: unbaked.input }) : undefined;
      }
      const outcome = await bake(request, isLarge && full.has(request.key) ? 'full' : 'coarse');
      return 'baked' in outcome ? toMix(poured, { baked: outcome.baked }) : undefined;
    });
    return { marksToMix: await Promise.all(marks) };
  };
  if (!known.has(pool))
    known.set(pool, { key: `mix ${pool.marks.map(keyOfMark).join('\n')}`, isMixing: true, message });
  return known.get(pool)!;
}
