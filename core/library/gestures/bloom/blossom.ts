import type { Point } from '../../../basics/math/affine';
import { createRandom, hashSeed } from '../../../basics/math/random';
import { clamp, mix, smoothstep, TAU } from '../../../basics/math/scalar';
import type { Values } from '../../../basics/params/spec';
import type { BloomSpecs } from './params';
import { type Lobe, type Plume, spineOf } from './plume';

/** What all the parts of one blossom share at one moment. */
interface Habit extends Values<BloomSpecs> {
  readonly seed: number;
  readonly growth: number;
  /** Where the stem begins, and where the petals and lobes leave it. */
  readonly source: Point;
  readonly heart: Point;
  readonly roll: number;
  readonly firstTurn: number;
  /** Above zero the petals arch like an umbrella; below, they flare like a lily. */
  readonly droop: number;
  /** The point so far from the heart, so many radians round the blossom's axis, and so many away from it. */
  pointAt(reach: number, turn: number, opening: number): Point;
}

/** From the side, the lobes would fall in a row; from straight above, they would make a star. */
const LOOK_DOWN = Math.PI / 6;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const PETALS = 5;
const BEAD_RADIUS = 0.016;

function habitOf(params: Values<BloomSpecs>, seed: number, growth: number): Habit {
  const random = createRandom(seed);
  const [lean, sway, slope, stature] = [random(-0.4, 0.4), random(-0.1, 0.1), random(-0.3, 0.3), random(-1, 1)];
  const source: Point = [sway - 0.3 * lean, -0.5];
  const sunk = growth * (2 - growth);
  const heart: Point = [mix(source[0], -0.22 * lean, sunk), mix(source[1] + 0.03, -0.15 - 0.04 * stature, sunk)];
  return {
    ...params,
    seed,
    growth,
    source,
    heart,
    roll: mix(1, 9, params.curl),
    firstTurn: random(0, TAU),
    droop: random(-0.4, 0.15),
    pointAt(reach, turn, opening) {
      const out = reach * Math.sin(opening) * (1 - 0.12 * stature);
      const down = reach * Math.cos(opening) * (1 + 0.12 * stature);
      const across = out * Math.cos(turn);
      const y = down * Math.cos(LOOK_DOWN) + out * Math.sin(turn) * Math.sin(LOOK_DOWN);
      return [heart[0] + across + lean * y, heart[1] + y + (slope - lean) * 0.7 * across];
    },
  };
}

/** The trail of the bead's fall, which widens into the heart. */
function stemOf({ source, growth, veil, roll, seed, pointAt }: Habit): Plume {
  const random = createRandom(hashSeed(seed, 'stem'));
  const ink = smoothstep(0, 0.1, growth) * mix(4, 0.3 + 1.3 * veil, Math.sqrt(growth));
  return {
    form: 'stem',
    root: source,
    head: pointAt(0.1 * growth, 0, 0),
    radius: mix(0.008, 0.085, growth),
    droop: 0.6,
    rootWidth: 0.2,
    neckWidth: 0.6,
    roll: 0.1 * roll,
    ink,
    grain: [random(), random(0.75, 1)],
  };
}

function petalOf(habit: Habit, index: number): Plume {
  const { heart, growth, spread, veil, roll } = habit;
  const random = createRandom(hashSeed(habit.seed, 'petal', index));
  const turn = habit.firstTurn + (TAU * (index + random(-0.3, 0.3))) / PETALS;
  const grown = growth ** random(1.1, 1.6);
  const opening = mix(0.2, 1.35, spread) * random(0.8, 1.2) * mix(0.55, 1, grown);
  const head = habit.pointAt(random(0.3, 0.44) * grown, turn, opening);
  const ink = 2 * veil * random(0.55, 1.1) * smoothstep(0.05, 0.3, growth) * mix(2.2, 1, growth);
  // One that points away from us is foreshortened, and must narrow to keep its root in the heart.
  const seenLength = Math.hypot(head[0] - heart[0], head[1] - heart[1]);
  return {
    form: 'petal',
    root: [heart[0], heart[1] - random(0.04, 0.13) * growth],
    head,
    radius: 0.01 + Math.min(0.2 * grown, 0.65 * seenLength) * random(0.75, 1.05) * mix(0.7, 1.1, spread),
    droop: habit.droop + random(-0.12, 0.12),
    rootWidth: 0.04,
    neckWidth: 0.8,
    roll: 1.1 * roll * grown * random(0.7, 1.2),
    ink,
    grain: [random(), random()],
  };
}

/** The first lobe is the bead itself. Later ones spiral out from it, each smaller and paler. */
function lobeOf(habit: Habit, index: number): Lobe {
  const { heart, growth, lobes, spread, fullness, veil, roll } = habit;
  const random = createRandom(hashSeed(habit.seed, 'lobe', index));
  const outward = index / lobes;
  const grown = growth ** (1 + outward * random(0.3, 0.9));
  const turn = habit.firstTurn + GOLDEN_ANGLE * index + random(-0.3, 0.3);
  const opening = mix(0.2, 1.1, spread) * Math.sqrt(outward + 0.02) * mix(0.6, 1, grown);
  const radius = mix(0.55, 1.4, fullness) * mix(0.115, 0.055, Math.sqrt(outward)) * random(0.8, 1.2);
  const parted = index ? smoothstep(0.05, 0.4, growth) * clamp(lobes - index) : 1;
  const ink = parted * mix(1.45, 0.6, Math.sqrt(outward)) * random(0.8, 1.2) * mix(2.6, 1, Math.sqrt(growth));
  return {
    form: 'lobe',
    root: [heart[0], heart[1] - random(0.03, 0.12) * growth],
    head: habit.pointAt(random(0.27, 0.5) * grown, turn, opening),
    radius: mix(BEAD_RADIUS, radius, grown),
    droop: 0.15 + 0.5 * habit.droop,
    rootWidth: 0.08,
    neckWidth: 0.24,
    tilt: 0.48 + 0.12 * Math.sin(turn) + random(-0.08, 0.08),
    roll: roll * grown * random(0.7, 1.2),
    ink,
    trailInk: ink * (0.3 + veil),
    grain: [random(), random()],
  };
}

/** A small ring that breaks from a lobe's core late on, and sinks on a thread. */
function budOf({ seed, growth, buds, roll }: Habit, lobe: Lobe, index: number, side: number): Lobe {
  const random = createRandom(hashSeed(seed, 'bud', index, side));
  // The numbers at which buds appear are spread evenly, so that every blossom has its share.
  const rank = (((index * GOLDEN_ANGLE) / TAU + 0.1) % 1) * 0.55 + (side * (-1) ** index > 0 ? 0 : 0.45);
  const grown =
    smoothstep(random(0.45, 0.7), 1.25, growth) * smoothstep(0, 0.15, 1.15 * buds * buds - rank + 0.1 * buds);
  const { axis } = spineOf(lobe);
  const out = 0.4 * side * lobe.radius;
  const root: Point = [lobe.head[0] + out * axis[1], lobe.head[1] - out * axis[0]];
  const angle = 0.6 * Math.atan2(...axis) + side * random(0, 0.45);
  const reach = grown * (lobe.radius + random(0.08, 0.26));
  const ink = Math.min(lobe.ink, 1.2) * smoothstep(0, 0.35, grown);
  return {
    form: 'lobe',
    root,
    head: [root[0] + reach * Math.sin(angle), root[1] + reach * Math.cos(angle)],
    radius: lobe.radius * random(0.25, 0.48),
    droop: 0.6,
    rootWidth: 1.2,
    neckWidth: 0.07,
    tilt: random(0.3, 0.55),
    roll: roll * grown,
    ink: 1.3 * ink,
    trailInk: ink,
    grain: [random(), random()],
  };
}

/** Every plume that holds ink, `growth` of the way from a bead (0) to the open blossom (1). */
export function blossomAt(params: Values<BloomSpecs>, seed: number, growth: number): Plume[] {
  const habit = habitOf(params, seed, growth);
  const petals = Array.from({ length: PETALS }, (_, index) => petalOf(habit, index));
  const lobes = Array.from({ length: Math.ceil(params.lobes) }, (_, index) => lobeOf(habit, index));
  const buds = lobes.flatMap((lobe, index) => [-1, 1].map((side) => budOf(habit, lobe, index, side)));
  return [stemOf(habit), ...petals, ...lobes, ...buds].filter(({ ink }) => ink > 0);
}
