import { clamp, length, mix, smoothstep, TAU, wrapAngle } from '../../../basics/math/scalar';
import { Walker } from '../../../materials/brush/Walker';
import { lit } from '../colour/hsl';
import type { Line } from '../drawing/Drawing';
import { Field } from '../drawing/Field';
import { glow, line, placed } from '../drawing/marks';
import { loopNoise, tileNoise } from '../drawing/noise';
import { scatter } from '../drawing/scatter';
import { WORLD_SIDE } from '../drawing/world';
import type { Cut, Knot, WoodInput, Timber } from './Cut';
import { splitFrom } from './splitFrom';
import { Years } from './Years';

interface Pith {
  readonly x: number;
  readonly y: number;
}

/** Every ring leans by the same noise in angle, and bulges where it grew round a branch. */
function ageOf({ params, world, stream }: WoodInput, pith: Pith, knots: readonly Knot[]): Field {
  const random = stream('log');
  const flaw = Math.sqrt(params.irregularity);
  // A tree is never round, however even its years.
  const figure = mix(0.85, 1.35, params.figure);
  const [sunward, oval] = [random(0, TAU), random(0, TAU)];
  const [lobes, flutes, crimps] = [0.9, 0.3, 0.085].map((feature) => loopNoise(random, TAU, feature));
  const [swell, lump, rough] = [170, 42, 6].map((feature) => tileNoise(random, world, feature));
  const decades = loopNoise(random, WORLD_SIDE, 75);
  const spacing = 21 * 0.42 ** params.density;
  const lean = loopTable(
    (angle) => 0.22 * Math.cos(angle - sunward) + 0.07 * Math.cos(2 * angle - oval) + 0.11 * lobes(angle),
  );
  const fluting = loopTable((angle) => 0.028 * flutes(angle) + 0.006 * flaw * crimps(angle));
  return new Field(world, { width: 3, height: 3 }, (x, y) => {
    const [angle, out] = [Math.atan2(y - pith.y, x - pith.x), length(x - pith.x, y - pith.y)];
    const grown = smoothstep(0, 260, out);
    let radius = out * (1 + figure * (lean(angle) + grown * fluting(angle)));
    radius += flaw * (grown * (20 * swell(x, y) + 3.4 * lump(x, y)) + 1.1 * rough(x, y));
    for (const knot of knots) {
      const aside = (wrapAngle(angle - knot.angle) * out) / (1.7 * knot.radius);
      const beyond = (out - length(knot.x - pith.x, knot.y - pith.y)) / knot.radius;
      radius -= (2.2 * knot.radius * grown) / (1 + aside * aside) / (1 + (beyond / (beyond > 0 ? 8 : 3)) ** 2);
    }
    // A young tree grows fastest, and an older one by fits and starts.
    radius += 13 * grown * decades(radius);
    return (radius - 55 * (1 - 150 / (150 + Math.abs(radius)))) / spacing;
  });
}

const TABLE_STEPS = 1024;

/** A function of angle, looked up instead of worked out. */
function loopTable(valueAt: (angle: number) => number): (angle: number) => number {
  const table = Float32Array.from({ length: TABLE_STEPS + 2 }, (_, i) => valueAt((i / TABLE_STEPS - 0.5) * TAU));
  return (angle) => {
    const at = (angle / TAU + 0.5) * TABLE_STEPS;
    return mix(table[at | 0], table[(at | 0) + 1], at - (at | 0));
  };
}

export function endGrain(input: WoodInput, timber: Timber): Cut {
  const { params, world, stream } = input;
  const placing = stream('pith');
  const [aside, off] = [placing(0, TAU), placing(0.11, 0.165)];
  const pith = { x: (0.5 + off * Math.cos(aside)) * world.width, y: (0.5 + off * Math.sin(aside)) * world.height };
  const outward = (x: number, y: number): number => Math.atan2(y - pith.y, x - pith.x);
  const from = (angle: number, out: number): [number, number] => [
    pith.x + out * Math.cos(angle),
    pith.y + out * Math.sin(angle),
  ];
  const knots = Array.from({ length: params.knots }, (_, i): Knot => {
    const angle = aside + Math.PI + 2.4 * i + placing(-0.9, 0.9);
    const [x, y] = from(angle, placing(190, 380));
    return { x, y, angle, radius: placing(12, 20) };
  });
  const age = ageOf(input, pith, knots);
  const years = new Years(stream('years'), age, Math.ceil(age.highest) + 8, params.irregularity);

  const [dark, late, pale] = [lit(timber.dark), lit(timber.late), lit(timber.pale)];
  const random = stream('fibres');
  const flaw = Math.sqrt(params.irregularity);
  const wedges = (count: number, breadth: number, opacity: number): Cut['stains'] =>
    scatter(random, world, opacity && count, (x, y) => {
      const out = length(x - pith.x, y - pith.y);
      const matrix = placed(x, y, 30 + out * random(0.4, 0.8), 6 + out * breadth * random(0.3, 1), outward(x, y));
      return glow(matrix, random() < 0.5 ? late : pale, opacity * random(0.4, 1));
    });
  const heart = Array.from({ length: 7 }, () =>
    glow(placed(...from(random(0, TAU), random(0, 130)), random(170, 340)), late, 0.11),
  );
  const mottles = scatter(random, world, flaw && 420, (x, y) =>
    glow(
      placed(x, y, random(6, 16), random(12, 60), outward(x, y)),
      random() < 0.55 ? late : pale,
      flaw * random(0.1, 0.35),
    ),
  );
  const stains = [
    ...heart,
    ...wedges(20, 0.5, 0.34 * flaw),
    ...wedges(110, 0.09, 0.3 * params.sheen),
    glow(placed(pith.x, pith.y, 11), dark, 1),
    ...mottles,
  ];

  const rays = scatter(random, world, 1500, (x, y): Line => {
    const walker = new Walker(random, { turn: 0.1 * flaw, stride: 40, tremor: 0 }, x, y, outward(x, y));
    const isPale = random() < 0.62;
    const opacity = random(0.08, 0.3) * (isPale ? 0.4 + params.sheen : 0.8);
    return line(
      walker.walk(random(6, 34), 4).points,
      random(0.5, 1),
      isPale ? pale : late,
      opacity,
      years.growthAt(x, y),
    );
  });
  // The saw left shallow arcs, which pay no heed to the rings.
  const sawing = random(0, TAU);
  const sawMarks = scatter(random, world, 260 * flaw, (x, y): Line => {
    const bow = ((x - world.width / 2) * Math.cos(sawing) + (y - world.height / 2) * Math.sin(sawing)) / 2600;
    const walker = new Walker(random, { turn: 0.01, stride: 90, tremor: 0.9 }, x, y, sawing + clamp(bow, -0.5, 0.5));
    walker.walk(random(15, 50), 6);
    const pressures = walker.pressures.map((pressure, i) => pressure * Math.sin((Math.PI * i) / 6));
    return line(walker.points, random(1, 3.5), random() < 0.5 ? pale : late, random(0.06, 0.2), undefined, pressures);
  });
  const pores = scatter(random, world, 16_000 * params.pores, (x, y): Line | Line[] => {
    if (random() > 0.08 + smoothstep(0.4, 0.1, years.phaseAt(x, y))) return [];
    const [angle, size] = [outward(x, y), random(0.25, 0.7)];
    const [dx, dy] = [size * Math.cos(angle), size * Math.sin(angle)];
    return line([x - dx, y - dy, x + dx, y + dy], random(0.7, 1), dark, random(0.25, 0.65), years.growthAt(x, y));
  });

  const core = Array.from({ length: 9 }, () =>
    line(
      [...from(random(0, TAU), random(0, 2)), ...from(random(0, TAU), random(2, 5))],
      random(1.5, 3.5),
      dark,
      0.35,
      years.growthAt(pith.x, pith.y),
    ),
  );

  const splitting = stream('splits');
  const first = splitting(0, TAU);
  const splits = Array.from({ length: Math.ceil(26 * params.splits) }, (_, i) => {
    // The first few start at the pith; the rest are hairlines along the rays.
    const isHeart = i < 3;
    const angle = isHeart ? first + 2.2 * i + splitting(-0.5, 0.5) : splitting(0, TAU);
    const span = isHeart ? (mix(130, 720, params.splits) * splitting(0.8, 1.2)) / (1 + 0.6 * i) : splitting(40, 170);
    const walker = new Walker(
      splitting,
      { turn: 0.2, stride: 35, tremor: 0 },
      ...from(angle, isHeart ? 0 : splitting(80, 480)),
      angle,
    );
    const width = isHeart ? span * mix(0.008, 0.018, params.splits) : splitting(0.7, 1.7);
    return splitFrom(splitting, walker.walk(4, Math.round(span / 4)).points, width, timber);
  });
  const specks = [
    { perSquare: 34_000, colour: late, opacity: 0.16, width: 1, length: 1.2 },
    { perSquare: 34_000, colour: pale, opacity: 0.2, width: 0.8, length: 1.2 },
    { perSquare: 14_000, colour: dark, opacity: 0.12 + 0.2 * params.pores, width: 0.8, length: 0.8 },
  ];
  return { age, years, knots, stains, specks, rays: [...rays, ...sawMarks], pores: [...pores, ...core], splits };
}
