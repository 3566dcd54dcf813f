import { Vector3 } from 'three';
import { createRandom, hashSeed, pick, type Random } from '../../../../basics/math/random';
import { mix, TAU } from '../../../../basics/math/scalar';
import type { Values } from '../../../../basics/params/spec';
import type { DropSpecs } from '../params';
import { outward, ringPoseAt, type Ring, type Skirt } from './ring';
import { randomWaves, type Wave } from './waves';

type Shaping = Pick<Values<DropSpecs>, 'form' | 'branching' | 'spread' | 'current'>;

/** Every ring of a drop, parents first, and the stray current that they sink through. */
export interface Cascade {
  readonly rings: readonly Ring[];
  readonly current: readonly Wave[];
}

const GOLDEN_SHARE = 0.382;

function downward(sideways: Vector3, splay: number): Vector3 {
  return new Vector3(splay * sideways.x, 1, 0.1 + 0.5 * splay * sideways.z).normalize();
}

function firstAxis(random: Random, lean: number): Vector3 {
  return new Vector3(random(-lean, lean), 1, random(-0.14, -0.03)).normalize();
}

function skirtsAt(random: Random, ages: readonly number[], weight: number, flare: number): Skirt[] {
  return ages.map((age) => ({ age, weight: weight * random(0.7, 1.3), flare: flare * random(0.88, 1.12) }));
}

/**
 * As a ring stalls, its core sags in a few places, and each sag rolls up into a smaller ring. Those shed skirts but do
 * not split again: a second tier of short, even stems reads as legs and feet.
 */
function armsOf(random: Random, parent: Ring, count: number, splay: number): Ring[] {
  const breaksAt = parent.bornAt + 0.75 * parent.life;
  const parentRadius = ringPoseAt(parent, new Vector3(), breaksAt).radius;
  const turn = random(0, TAU);
  return Array.from({ length: count }, (_, index) => {
    const azimuth = turn + (TAU * (index + random(0, 0.35))) / count;
    const vigour = (turn + index * GOLDEN_SHARE) % 1;
    const skirtAges = [random(4.6, 5.2), random(3, 3.6), random(1.9, 2.3)].slice(0, Math.floor(1.6 + 2.3 * vigour));
    return {
      source: { parent, markedAt: 0, azimuth, out: 1, ahead: 0 },
      bornAt: breaksAt + 0.5 * (1 - vigour),
      axis: downward(outward(parent.axis, azimuth), splay),
      radius: parentRadius * mix(0.15, 0.25, vigour),
      life: 7,
      growth: mix(1.8, 2.2, vigour),
      dilation: 0.3,
      speed: mix(0.24, 0.66, vigour),
      stamina: 4.2,
      roll: 0.46,
      swell: 0,
      ink: 0.68,
      skirts: skirtsAt(random, skirtAges, 1.05, 1.28),
    };
  });
}

function chandelier(random: Random, { branching, spread }: Shaping): Ring[] {
  const first: Ring = {
    bornAt: 0,
    life: random(2.8, 3.3),
    axis: firstAxis(random, 0.14),
    radius: 0.36,
    growth: mix(2.6, 4, spread),
    dilation: 0,
    speed: random(0.62, 0.92),
    stamina: 2.3,
    roll: 0.55,
    swell: mix(0.12, 0.34, spread),
    ink: 0.72,
    skirts: skirtsAt(random, [0.6, 1.4], 1.1, 1),
  };
  const splay = mix(0.05, 0.75, spread) * random(0.8, 1.2);
  const armCount = Math.round(mix(3, 8.6, branching) + random(-0.9, 0.9));
  return [first, ...armsOf(random, first, armCount, splay)];
}

function oneRing(random: Random, { branching, spread }: Shaping): Ring[] {
  const count = Math.round(mix(1, 8, branching));
  const ages = Array.from({ length: count }, (_, index) => 0.3 + 6 * ((index + random(0.2, 0.8)) / count) ** 1.4);
  return [
    {
      bornAt: 0,
      life: 10,
      axis: firstAxis(random, 0.2),
      radius: 0.36,
      growth: mix(2.8, 5.6, spread) * random(0.9, 1.1),
      dilation: 0.25,
      speed: 0.95,
      stamina: 3.6,
      roll: 0.5,
      swell: 0,
      ink: 1.2,
      skirts: skirtsAt(random, ages, 0.8, 1.12),
    },
  ];
}

/** A quick, narrow head whose heavy wake is folded by eddies, on one side and then another. */
function plume(random: Random, { branching, spread }: Shaping): Ring[] {
  const head: Ring = {
    bornAt: 0,
    life: 9,
    axis: firstAxis(random, 0.2),
    radius: 0.34,
    growth: mix(1.6, 2.3, spread),
    dilation: 0.25,
    speed: 0.85,
    stamina: 5,
    roll: 0.45,
    swell: 0,
    ink: 1,
    skirts: [
      ...skirtsAt(random, [0.3, 0.9, 1.6, 2.4, 3.3, 4.4], 2, mix(1.15, 1.75, spread)),
      ...skirtsAt(random, [3.9, 5.4, 6.8], 1.7, 1.08),
    ],
  };

  const count = Math.round(mix(3, 12, branching));
  const turn = random(0, TAU);
  const curls = Array.from({ length: count }, (_, index): Ring => {
    const along = (index + random(0.2, 0.8)) / count;
    const bornAt = mix(1.5, 7.2, along ** 1.3);
    const azimuth = Math.PI * (index + Math.round(turn)) + random(-0.7, 0.7);
    return {
      source: { parent: head, isLeftBehind: true, markedAt: bornAt, azimuth, out: 1, ahead: -2.2 },
      bornAt,
      life: 3,
      axis: downward(outward(head.axis, azimuth), mix(0.3, 2.6, spread) * random(0.6, 1.3)),
      radius: mix(0.15, 0.22, along) * random(0.7, 1.4),
      growth: 1.5,
      dilation: 0.2,
      speed: random(0.14, 0.26),
      stamina: 3.5,
      roll: 0.95,
      swell: 0,
      ink: 0,
      skirts: [],
    };
  });
  return [head, ...curls];
}

/** Each form, and how much of the current it feels. */
const FORMS = {
  ring: { plan: oneRing, stirring: 0.9 },
  plume: { plan: plume, stirring: 1.35 },
  chandelier: { plan: chandelier, stirring: 0.95 },
};
const BY_SEED = ['chandelier', 'plume', 'chandelier', 'ring', 'plume'] as const;

export function planCascade(shaping: Shaping, seed: number): Cascade {
  const stream = (name: string): Random => createRandom(hashSeed(seed, name));
  const { plan, stirring } = FORMS[shaping.form === 'any' ? pick(stream('form'), BY_SEED) : shaping.form];
  const speed = stirring * mix(0.008, 0.1, shaping.current);
  const water = stream('current');
  return {
    rings: plan(stream('rings'), shaping),
    current: [...randomWaves(water, 4, 1.9, speed), ...randomWaves(water, 4, 5.5, 0.3 * speed)],
  };
}
