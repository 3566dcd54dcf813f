import { clamp, length, mix, smoothstep } from '../../../basics/math/scalar';
import { lit } from '../colour/hsl';
import type { Glow, Line, Size } from '../drawing/Drawing';
import { Field } from '../drawing/Field';
import { glow, line, placed } from '../drawing/marks';
import { loopNoise, type Noise, tileNoise } from '../drawing/noise';
import { scatter } from '../drawing/scatter';
import { modulo, nearestOffset, WORLD_SIDE } from '../drawing/world';
import type { Cut, Knot, WoodInput, Timber } from './Cut';
import { splitFrom } from './splitFrom';
import { Years } from './Years';

/** Straight grain never meets a year twice, so its years need not repeat. */
const LONG_LIFE = 97;

/** How strongly a branch disturbs the grain at an offset from it: 1 at its heart, and 0 before the tile repeats. */
function pull({ radius }: Knot, dx: number, dy: number, world: Size): number {
  const fade = smoothstep(0.5, 0.2, Math.abs(dx) / world.width) * smoothstep(0.5, 0.2, Math.abs(dy) / world.height);
  return fade / (1 + (dx * dx * 0.17 + dy * dy * 0.36) / radius ** 2);
}

/** Adds up what each knot does to a place, given its pull there and the offset across the grain. */
function knotField(
  knots: readonly Knot[],
  world: Size,
  ground: Noise,
  effect: (knot: Knot, pull: number, dy: number) => number,
): Field {
  return new Field(world, { width: 5, height: 5 }, (x, y) => {
    let sum = ground(x, y);
    for (const knot of knots) {
      const dy = nearestOffset(y - knot.y, world.height);
      sum += effect(knot, pull(knot, nearestOffset(x - knot.x, world.width), dy, world), dy);
    }
    return sum;
  });
}

/** How far the fibres are pushed across the plank, by the trunk's sway and round each knot. */
function swayOf({ params, world, stream }: WoodInput, knots: readonly Knot[]): Field {
  const random = stream('sway');
  const [broad, ripple] = [tileNoise(random, world, 380, 330), tileNoise(random, world, 120, 110)];
  const flaw = Math.sqrt(params.irregularity);
  return knotField(
    knots,
    world,
    (x, y) => flaw * (26 * broad(x, y) + 5 * ripple(x, y)),
    (_, pull, dy) => -0.95 * dy * pull,
  );
}

/** The saw runs beside the pith and slowly through the years, which therefore open in arches. */
function ageOf(
  { params, world, stream }: WoodInput,
  sway: Noise,
  knots: readonly Knot[],
  spacing: number,
  arches: number,
): Field {
  const random = stream('log');
  const flaw = Math.sqrt(params.irregularity);
  const [heart, way] = [random(0.3, 0.7) * world.height, random() < 0.5 ? -1 : 1];
  const offCentre = mix(12, 170, params.figure) * random(0.8, 1.2);
  const crowding = loopNoise(random, world.height, 95);
  const [swell, lump] = [tileNoise(random, world, 260, 130), tileNoise(random, world, 110, 30)];
  const [tongue, feather] = [tileNoise(random, world, 60, 9), tileNoise(random, world, 26, 3.2)];
  // The trunk swells here and there, and the years heap up round each branch.
  const heaps = knotField(
    knots,
    world,
    (x, y) => 15 * flaw * params.figure * swell(x, y),
    ({ radius }, pull) => 1.7 * radius * pull ** 2,
  );
  const half = world.height / 2;
  return new Field(world, { width: 5, height: 1.6 }, (x, y) => {
    const across = y + sway(x, y);
    const out = Math.abs(nearestOffset(across - heart, world.height));
    // The far side of the tile rounds over, to meet itself.
    const rounded = Math.max(0, half - length(half - out, 14) + 14 * (1 - out / half));
    const flank = smoothstep(0, 160, out);
    const radius = length(1.25 * rounded, offCentre) + mix(9, 19, flaw) * flank * crowding(across);
    const rough = flaw * (2.6 * lump(x, across) + 1.5 * tongue(x, across) + 1.15 * feather(x, across)) + heaps.at(x, y);
    return (radius + rough) / spacing + (way * arches * x) / world.width;
  });
}

export function plank(input: WoodInput, timber: Timber): Cut {
  const { params, world, stream } = input;
  const knotting = stream('knots');
  const firstPlace = knotting();
  const knots = Array.from({ length: params.knots }, (_, i): Knot => ({
    x: ((firstPlace + 0.618 * i + knotting(0, 0.1)) % 1) * 0.8 * world.width + 0.1 * world.width,
    y: knotting(0.12, 0.88) * world.height,
    radius: knotting(19, 31) / (1 + 0.3 * i),
    angle: knotting(-0.35, 0.35),
  }));
  const swayField = swayOf(input, knots);
  const sway: Noise = (x, y) => swayField.at(modulo(x, world.width), modulo(y, world.height));
  const spacing = 30 * 0.36 ** params.density;
  const archesASquare = params.figure && Math.max(3, (100 * params.figure) / spacing);
  const arches = Math.round((archesASquare * world.width) / WORLD_SIDE);
  const age = ageOf(input, sway, knots, spacing, arches);
  const years = new Years(stream('years'), age, arches || LONG_LIFE, params.irregularity);

  /** A run along the fibres. */
  function fibre(x: number, y: number, span: number, steps: number): number[] {
    const points = [x, y];
    for (let i = 0; i < steps; i++) {
      const [dx, here] = [span / steps, sway(x, y)];
      y -= clamp((sway(x + dx, y) - here) / Math.max(0.2, 1 + sway(x, y + 1) - here), -dx, dx);
      points.push((x += dx), y);
    }
    return points;
  }

  const [dark, late, pale] = [lit(timber.dark), lit(timber.late), lit(timber.pale)];
  const random = stream('fibres');
  const flaw = Math.sqrt(params.irregularity);
  const spindle = Array.from({ length: 17 }, (_, i) => Math.sin((Math.PI * i) / 16));
  const streaks = scatter(random, world, flaw && 70, (x, y) =>
    line(
      fibre(x, y, random(300, 780), 16),
      5 + 70 * random() ** 3,
      random() < 0.55 ? late : pale,
      flaw * random(0.06, 0.25),
      undefined,
      spindle,
    ),
  );
  const clouds = scatter(random, world, flaw && 14, (x, y) =>
    glow(placed(x, y, random(300, 520), random(50, 130)), random() < 0.5 ? late : pale, 0.36 * flaw),
  );
  // Where the fibres dip and rise, bands of light lie across them.
  const curls = scatter(random, world, 60, (x, y): Glow =>
    glow(
      placed(x, y, random(12, 40), random(50, 150), random(-0.3, 0.3)),
      random() < 0.6 ? pale : late,
      0.17 * params.sheen,
    ),
  );
  const rays = scatter(random, world, 900, (x, y): Line => {
    const isPale = random() < 0.5;
    const opacity = random(0.05, 0.2) * (isPale ? 0.5 + params.sheen : 1.3);
    return line(fibre(x, y, random(40, 170), 5), random(0.6, 1), isPale ? pale : late, opacity, years.growthAt(x, y));
  });
  const pores = scatter(random, world, 17_000 * params.pores, (x, y): Line | Line[] => {
    const phase = years.phaseAt(x, y);
    if (random() > 0.06 + smoothstep(0.6, 0.9, phase) + smoothstep(0.14, 0, phase)) return [];
    const span = 2.5 + 17 * random() ** 2.5;
    return line(fibre(x - span / 2, y, span, 1), random(0.5, 0.9), dark, random(0.15, 0.5), years.growthAt(x, y));
  });
  const splitting = stream('splits');
  const splits = scatter(splitting, world, 9 * params.splits, (x, y) => {
    const span = splitting(50, 150 + 250 * params.splits);
    return splitFrom(
      splitting,
      fibre(x, y, span, Math.round(span / 6)),
      splitting(0.7, 1 + 2.6 * params.splits),
      timber,
    );
  });
  const specks = [
    { perSquare: 7000, colour: late, opacity: 0.13, width: 1, length: 34 },
    { perSquare: 7000, colour: pale, opacity: 0.13, width: 1, length: 24 },
    { perSquare: 16_000, colour: dark, opacity: 0.08 + 0.12 * params.pores, width: 0.7, length: 6 },
  ];
  return { age, years, knots, stains: [...clouds, ...streaks, ...curls], specks, rays, pores, splits };
}
