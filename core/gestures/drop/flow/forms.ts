import { Vector3 } from 'three';
import { createRandom, hashSeed, pick, type Random } from '../../../math/random';
import { mix, TAU } from '../../../math/scalar';
import type { Values } from '../../../params/spec';
import type { DropSpecs } from '../params';
import { outward, poseAt, type Ring } from './ring';
import { randomWaves, type Wave } from './waves';

type Shaping = Pick<Values<DropSpecs>, 'form' | 'branching' | 'spread' | 'current'>;

/** Every ring of a drop, parents first, and the stray current that they sink through. */
export interface Cascade {
  readonly rings: readonly Ring[];
  readonly current: readonly Wave[];
}

const GOLDEN_SHARE = 0.382;

function downward(sideways: Vector3, splay: number): Vector3 {
  return new Vector3(splay * sideways.x, 1, 0.7 * splay * sideways.z).normalize();
}

function firstAxis(random: Random, lean: number): Vector3 {
  return new Vector3(random(-lean, lean), 1, random(-0.12, 0.02)).normalize();
}

/** As a ring stalls, its core sags in a few places, and each sag rolls up into a smaller ring. */
function lobesOf(
  random: Random,
  parent: Ring,
  count: number,
  splay: number,
  traits: (vigour: number) => Partial<Ring>,
): Ring[] {
  const breaksAt = parent.bornAt + 0.75 * parent.life;
  const parentRadius = poseAt(parent, new Vector3(), breaksAt).radius;
  const turn = random(0, TAU);
  return Array.from({ length: count }, (_, index) => {
    const azimuth = turn + (TAU * (index + random(0, 0.35))) / count;
    const vigour = (turn + index * GOLDEN_SHARE) % 1;
    const markedAt = parent.source ? parent.bornAt + 1.2 : 0;
    return {
      source: { parent, markedAt, azimuth, out: parent.source ? 0.9 : 1, ahead: 0 },
      bornAt: breaksAt + 0.5 * (1 - vigour),
      axis: downward(outward(parent.axis, azimuth), splay),
      radius: parentRadius * mix(0.16, 0.27, vigour),
      life: 7,
      growth: 2.3,
      speed: 0.5,
      stamina: 4,
      roll: 0.4,
      swell: 0.03,
      ink: 1,
      skirts: 1,
      sheds: [],
      ...traits(vigour),
    };
  });
}

function chandelier(random: Random, { branching, spread }: Shaping): Ring[] {
  const first: Ring = {
    bornAt: 0,
    life: random(2.3, 2.9),
    axis: firstAxis(random, 0.14),
    radius: 0.36,
    growth: mix(2.6, 4, spread),
    speed: random(0.95, 1.25),
    stamina: 2,
    roll: 0.55,
    swell: mix(0.15, 0.4, spread),
    ink: 1,
    skirts: 1,
    sheds: [0.5, 1.1],
  };
  const splay = mix(0, 0.6, spread) * random(0.8, 1.2);
  const armCount = Math.round(mix(3, 7.6, branching) + random(-0.9, 0.9));
  const arms = lobesOf(random, first, armCount, splay, (vigour) => ({
    speed: mix(0.3, 0.7, vigour),
    stamina: 3.6,
    ...(vigour > 0.62 ? { life: random(4.6, 5.2), growth: 2.5, swell: 0.16, sheds: [2.2] } : {}),
  }));
  const pendants = arms
    .filter(({ sheds }) => sheds.length)
    .flatMap((arm) =>
      lobesOf(random, arm, Math.floor(random(3.5, 4.5 + branching)), 0.5 * splay, (vigour) => ({
        speed: mix(0.14, 0.34, vigour),
        growth: 2.6,
        life: 4.5,
      })),
    );
  return [first, ...arms, ...pendants];
}

function oneRing(random: Random, { branching, spread }: Shaping): Ring[] {
  const skirts = Math.round(mix(1, 7, branching));
  return [
    {
      bornAt: 0,
      life: 9,
      axis: firstAxis(random, 0.25),
      radius: 0.42,
      growth: mix(2.6, 5, spread) * random(0.9, 1.1),
      speed: 0.95,
      stamina: 3.6,
      roll: 0.5,
      swell: 0.07,
      ink: 1.4,
      skirts: 0.9,
      sheds: Array.from({ length: skirts }, (_, index) => 0.3 + 6 * ((index + random(0.2, 0.8)) / skirts) ** 1.4),
    },
  ];
}

/** A quick, narrow head, whose heavy wake buds into curls on one side and then another. */
function plume(random: Random, { branching, spread }: Shaping): Ring[] {
  const head: Ring = {
    bornAt: 0,
    life: 8,
    axis: firstAxis(random, 0.22),
    radius: 0.36,
    growth: mix(1.7, 2.6, spread),
    speed: 1,
    stamina: 4,
    roll: 0.35,
    swell: 0.04,
    ink: 0.9,
    skirts: 2.5,
    sheds: [0.3, 0.7, 1.2, 1.8, 2.5, 3.3, 4.3],
  };
  const count = Math.round(mix(3, 9, branching));
  const turn = random(0, TAU);
  const curls = Array.from({ length: count }, (_, index): Ring => {
    const along = (index + random(0.2, 0.8)) / count;
    const markedAt = mix(0.9, 4.6, along ** 1.2);
    const azimuth = turn + index * GOLDEN_SHARE * TAU;
    return {
      source: { parent: head, markedAt, azimuth, out: 0.4, ahead: -2.2 },
      bornAt: markedAt + 0.6,
      life: 6,
      axis: downward(outward(head.axis, azimuth), mix(0.4, 1.6, spread) * random(0.6, 1.3)),
      radius: mix(0.2, 0.28, along) * random(0.7, 1.3),
      growth: 2.1,
      speed: random(0.2, 0.36),
      stamina: 3,
      roll: 0.7,
      swell: 0.12,
      ink: index % 2 ? 0 : random(0.3, 0.6),
      skirts: 1,
      sheds: [],
    };
  });
  return [head, ...curls];
}

/** Each form, and how much of the current it feels. */
const FORMS = {
  ring: { plan: oneRing, stirring: 0.8 },
  plume: { plan: plume, stirring: 1.2 },
  chandelier: { plan: chandelier, stirring: 0.8 },
};
const BY_SEED = ['chandelier', 'plume', 'chandelier', 'ring', 'plume'] as const;

export function planCascade(shaping: Shaping, seed: number): Cascade {
  const stream = (name: string): Random => createRandom(hashSeed(seed, name));
  const { plan, stirring } = FORMS[shaping.form === 'any' ? pick(stream('form'), BY_SEED) : shaping.form];
  const speed = stirring * mix(0.008, 0.1, shaping.current);
  const water = stream('current');
  return {
    rings: plan(stream('rings'), shaping),
    current: [...randomWaves(water, 4, 1.9, speed), ...randomWaves(water, 4, 5.5, 0.25 * speed)],
  };
}
