import type { Palette } from '../basics/colour/palette';
import { pigmentNamed } from '../basics/colour/pigments';
import {
  type Affine,
  compose,
  invert,
  overlaps,
  padRect,
  placement,
  type Point,
  scaleOf,
  transformRect,
  transformVector,
  unionOf,
} from '../basics/math/affine';
import { radians } from '../basics/math/scalar';
import { resolveParams } from '../basics/params/resolve';
import { pigmentsOf } from '../piece/commonParams';
import { WET_SETTINGS } from '../piece/settings';
import { lineOf, type PlacedBeat, type Pool, type Poured } from './placeShot';
import { keyPosesOf, SceneNode } from './SceneNode';

/** Bleeds lie this far outside a mark's box, in mark units. */
const BLEED_MARGIN = 0.15;
/** A flood can keep paper wet for this much longer than a brush does. */
const FLOOD_SECONDS = 2;
/** A frame blends toward keys of the sheet that lie up to this far ahead. */
const FORESIGHT_SECONDS = 0.2;
/** On the steepest sheet, in sheet units. */
export const LONGEST_DRIP = 0.5;

type Span = readonly [from: number, to: number];

const wetSettingsOf = ({ shot }: PlacedBeat) => resolveParams(WET_SETTINGS, { params: shot.wet });

/** For how long after its beat a mark's last spot can run into others: 0 if it is kept out, or wets nothing. */
export function wetSecondsOf(placed: PlacedBeat): number {
  const { plan } = placed;
  const isKeptOut = lineOf(placed).some(({ plan }) => plan.keyed.params?.mixes === false);
  if (!plan.gesture.wets || isKeptOut || plan.moves || plan.covers) return 0;
  const isLaidUnseen = [0, plan.beat.duration].every((age) => !plan.factsAt(age, 1).params.strength);
  if (isLaidUnseen || !new SceneNode(placed, 0).strongest) return 0;
  return Math.max(0, Math.min(wetSettingsOf(placed).seconds, placed.goneAt - plan.beat.duration));
}

const shiftsWithCamera = ({ plan }: PlacedBeat): boolean =>
  Boolean(plan.keyed.keys?.depth || plan.followers.has('depth'));

/** The mark, or the group round it, that is held by the nearest moving group. */
const carriedIn = (mark: PlacedBeat): PlacedBeat | undefined => lineOf(mark).find(({ parent }) => parent?.plan.moves);

/** Marks can meet only if all this is the same for them, or they would part again, or meet unseen. */
function groundOf(mark: PlacedBeat): unknown[] {
  const [line, carried] = [lineOf(mark), carriedIn(mark)];
  const depth = line.find(shiftsWithCamera) ?? new SceneNode(mark, 0).depth;
  return [carried?.parent, carried?.copy, mark.matteRoot, line.find(({ matte }) => matte)?.plan.beat.matte, depth];
}

const rounded = (value: number): number => Math.round(value * 1e7) / 1e7;

/** A moving group's pool lies in its own space, at about the largest size that it shows, so moving it mixes nothing anew. */
function spaceOf(mark: PlacedBeat, sheetStart: number): { toPool: Affine; origin: number } {
  const [node, carried] = [new SceneNode(mark, 0), carriedIn(mark)];
  if (!carried) return { toPool: node.toSheet, origin: sheetStart };
  const group = carried.parent!;
  const largest = Math.max(...keyPosesOf(group).map(scaleOf));
  const toPool = [placement(0, 0, 2 ** (Math.round(2 * Math.log2(largest)) / 2)), invert(node.beside(carried).outer)];
  return { toPool: [...toPool, node.toSheet].reduce(compose), origin: group.start };
}

function loadsOf({ plan }: PlacedBeat, palette: Palette): Poured['loads'] {
  const keyed = [0, ...plan.keyTimes].map((age) => pigmentsOf(plan.factsAt(age).params));
  return Array.from({ length: Math.max(...keyed.map(({ length }) => length)) }, (_, load) => {
    const name = keyed.map((names) => names[load]).find((name) => name && name !== 'water');
    const { granulating, opaque } = pigmentNamed(palette, name ?? '') ?? {};
    return !name ? 'water' : granulating || opaque ? 'heavy' : 'light';
  });
}

/** Downhill is fixed to the sheet, however the group that carries a pool is turned as the mark is laid. */
function tiltOf(mark: PlacedBeat, toPool: Affine): Point {
  const { tilt, direction } = wetSettingsOf(mark);
  if (!tilt) return [0, 0];
  const sheetToPool = compose(toPool, invert(new SceneNode(mark, 0).toSheet));
  const [x, y] = transformVector(sheetToPool, [-Math.sin(radians(direction)), Math.cos(radians(direction))]);
  const scale = tilt / Math.hypot(x, y);
  return [rounded(x * scale), rounded(y * scale)];
}

function pour(placed: PlacedBeat, wetSeconds: number, [sheetStart, sheetEnd]: Span, palette: Palette): Poured {
  const { beat, life } = placed.plan;
  const space = spaceOf(placed, sheetStart);
  const toPool = space.toPool.map(rounded) as unknown as Affine;
  const tilt = tiltOf(placed, toPool);
  const wetted = transformRect(toPool, padRect(new SceneNode(placed, beat.duration).box, BLEED_MARGIN));
  const dripped = transformRect(placement(LONGEST_DRIP * tilt[0], LONGEST_DRIP * tilt[1]), wetted);
  const mixedAt = Math.max(life.restsAt, beat.duration + wetSeconds + FLOOD_SECONDS);
  return {
    ...{ placed, toPool, wetted, tilt },
    wetSeconds: wetSettingsOf(placed).seconds,
    isCarried: Boolean(carriedIn(placed)),
    loads: loadsOf(placed, palette),
    reached: unionOf([wetted, dripped]),
    begins: rounded(placed.start - space.origin),
    mixedAt,
    seenUntil: Math.min(mixedAt, rounded(sheetEnd + FORESIGHT_SECONDS - placed.start)),
  };
}

/** `marks` share a ground, and are in the order in which they are laid. */
function poolsAmong(marks: readonly Poured[]): Pool[] {
  const pools = marks.map((mark) => ({ marks: [mark], from: mark.tilt.some(Boolean) ? mark.placed.start : Infinity }));
  const indexOf = new Map(marks.map((mark, index) => [mark, index]));
  for (const [index, mark] of marks.entries()) {
    for (const [before, { begins, placed, wetSeconds, reached }] of marks.slice(0, index).entries()) {
      const [pool, other] = [pools[index], pools[before]];
      const isWet = begins + Math.min(placed.plan.beat.duration + wetSeconds, placed.goneAt) > mark.begins;
      if (pool === other || !isWet || !overlaps(reached, mark.reached)) continue;
      other.from = Math.min(other.from, pool.from, mark.placed.start);
      other.marks.push(...pool.marks);
      for (const each of pool.marks) pools[indexOf.get(each)!] = other;
    }
  }
  const met = [...new Set(pools)].filter(({ from }) => from < Infinity);
  for (const pool of met) pool.marks.sort((a, b) => indexOf.get(a)! - indexOf.get(b)!);
  return met;
}

/** Gives each mark that meets another, or that can drip, its pool. `span` is the time for which the sheet is seen. */
export function joinPools(marks: readonly PlacedBeat[], span: Span, palette: Palette): void {
  const numbers = new Map<unknown, number>();
  const grounds = new Map<string, Poured[]>();
  for (const placed of marks.toSorted((a, b) => a.start - b.start)) {
    const wetSeconds = wetSecondsOf(placed);
    if (!wetSeconds) continue;
    const key = groundOf(placed)
      .map((part) => numbers.get(part) ?? numbers.set(part, numbers.size).get(part))
      .join();
    (grounds.get(key) ?? grounds.set(key, []).get(key)!).push(pour(placed, wetSeconds, span, palette));
  }
  for (const pool of [...grounds.values()].flatMap(poolsAmong))
    pool.marks.forEach((poured, index) => (poured.placed.wet = { ...poured, pool, index }));
}

/** Gives some marks the pools that they have in another frame, or a later shot. There they are the first of `models`. */
export function copyPools(marks: readonly PlacedBeat[], models: readonly PlacedBeat[]): void {
  const twins = new Map(marks.map((mark, index) => [models[index], mark]));
  for (const model of new Set([...twins.keys()].flatMap(({ wet }) => wet?.pool ?? []))) {
    const copies = model.marks.flatMap((poured, index) =>
      twins.has(poured.placed) ? { ...poured, index, placed: twins.get(poured.placed)! } : [],
    );
    const pool = { model: model.model ?? model, marks: copies, from: model.from + marks[0].start - models[0].start };
    for (const copy of copies) copy.placed.wet = { ...copy, pool };
  }
}

/** The marks whose water can have touched one by some time, itself among them. */
export function metBy({ wet }: PlacedBeat, time: number): PlacedBeat[] {
  if (!wet || time <= wet.pool.from) return [];
  const until = Math.min(time, wet.placed.start + wet.mixedAt) + FORESIGHT_SECONDS;
  return wet.pool.marks.map(({ placed }) => placed).filter(({ start }) => start < until);
}
