import { clamp, mix } from '../../../basics/math/scalar';
import { blend, lit } from '../colour/hsl';
import { contours } from '../drawing/contours';
import type { Area, Glow, Line } from '../drawing/Drawing';
import { speckle } from '../drawing/scatter';
import { carveLines, inkLines } from '../drawing/traceLines';
import { wrapped } from '../drawing/wrapped';
import type { Drawn } from '../texture';
import type { Cut, WoodInput, Timber } from './Cut';
import { endGrain } from './endGrain';
import { knotMarks } from './knotMarks';
import { plank } from './plank';

const STAIN_BLUR = 4;
const PLAIN_YEARS = 3;
/** Veils of late wood that each run to the end of the year: where they start, in widths of the late wood, and how dark. */
const VEILS = [
  [2.9, 0.1],
  [1.8, 0.14],
  [1.15, 0.22],
  [0.7, 0.3],
  [0.35, 0.3],
];

/** Where in the palette each part of the timber lies. */
function tonesOf({ params }: WoodInput): Record<keyof Timber, number> {
  const early = mix(0.3, 1, params.tone);
  return { early, pale: early + 0.2, late: early - 0.55, dark: 0 };
}

function timberOf(input: WoodInput): Timber {
  const [{ params, harmony }, { early, pale, late, dark }] = [input, tonesOf(input)];
  return {
    early: harmony.tone(early),
    pale: harmony.tone(pale, 0.5),
    late: blend(harmony.tone(late), [0.1, 0.04, 0], mix(0.42, 0.08, params.tone)),
    dark: blend(harmony.tone(dark), [0.09, 0.03, 0], mix(0.68, 0.2, params.tone)),
  };
}

/** Colours of the user's own that the timber leaves out each stain a year, in turn. */
function stainedYears(input: WoodInput, { age, years }: Cut): Area[] {
  const missed = input.harmony.missedBy(Object.values(tonesOf(input)));
  return years.rings.flatMap(({ from, to }, year): Area[] => {
    const tone = missed[year % (missed.length + PLAIN_YEARS)];
    const loops = tone === undefined ? [] : contours(age, [from, to]).flat();
    const growth = [years.timeOf(from), years.timeOf(to) + 0.03] as const;
    return loops.length ? [{ kind: 'area', loops, colour: lit(input.harmony.tone(tone)), opacity: 0.7, growth }] : [];
  });
}

function ringMarks({ age, years }: Cut, timber: Timber, strength: number): Area[] {
  const { rings } = years;
  const starts = rings.flatMap(({ from, to, late }) => [from, ...VEILS.map(([reach]) => mix(to, from, reach * late))]);
  const edges = contours(age, [...starts, rings.at(-1)!.to]);
  const colour = lit(timber.late);
  return rings.flatMap(({ to, weight, tint }, year) => {
    const opacities = [0.3 * tint ** 2, ...VEILS.map(([, opacity]) => opacity * weight)];
    const first = year * opacities.length;
    return opacities.flatMap((opacity, veil): Area[] => {
      const loops = [...edges[first + veil], ...edges[first + opacities.length]];
      const growth = [years.timeOf(starts[first + veil]), years.timeOf(to) + 0.03] as const;
      return loops.length ? [{ kind: 'area', loops, colour, opacity: opacity * strength, growth }] : [];
    });
  });
}

/** The edge of a split that faces the light. */
function lipOf(split: Line, timber: Timber): Line {
  const points = split.points.map((value) => value + 0.3 + 0.16 * split.width);
  return { ...split, points, width: split.width + 0.5, colour: lit(timber.pale), opacity: 0.45 };
}

export function drawWood(input: WoodInput): Drawn {
  const { params, world } = input;
  const timber = timberOf(input);
  const isPlank = params.cut === 'plank';
  const cut = (isPlank ? plank : endGrain)(input, timber);
  const { age, years } = cut;
  const tiled = <Kind extends Line | Glow>(marks: readonly Kind[], margin?: number): readonly Kind[] =>
    isPlank ? wrapped(marks, world, margin) : marks;
  const knotting = input.stream('knot marks');
  const knots = cut.knots.map((knot) => knotMarks(knotting, knot, timber, years.growthAt(knot.x, knot.y)));
  const bodies = tiled(knots.flatMap(({ body }) => body));
  const splits = tiled([...cut.splits, ...knots.flatMap((knot) => knot.splits)], 5);
  const [rays, pores] = [tiled(cut.rays), tiled(cut.pores)];
  const knotRings = bodies.filter((mark) => mark.kind === 'line');
  return {
    ground: lit(timber.early),
    layers: [
      {
        role: 'rings',
        marks: [
          ...stainedYears(input, cut),
          ...ringMarks(cut, timber, mix(0.6, 2.5, params.contrast) * (isPlank ? 1 : 1.15)),
        ],
        isStructure: true,
      },
      { role: 'stains', marks: tiled(cut.stains, 3 * STAIN_BLUR), blur: STAIN_BLUR },
      { role: 'rays', marks: rays },
      { role: 'knots', marks: bodies, isStructure: true },
      { role: 'fibres', marks: speckle(input.stream('specks'), world, cut.specks) },
      { role: 'pores', marks: pores, isStructure: true },
      { role: 'lips', marks: splits.map((split) => lipOf(split, timber)) },
      { role: 'splits', marks: splits, isStructure: true },
    ],
    depth: 3.6,
    heights(raster) {
      // Soft early wood wears away, and leaves the late wood standing.
      const heights = age.rasterise(raster);
      for (let i = 0; i < heights.length; i++) heights[i] = 0.6 + 0.38 * years.lateness(heights[i]);
      carveLines(heights, rays, raster, 0.025, 0.9);
      carveLines(heights, [...pores, ...knotRings, ...splits], raster, 0.17, 0.7);
      return heights;
    },
    ink(raster) {
      const ages = age.rasterise(raster);
      const ink = ages.map((value) => clamp(1.25 * years.lateness(value) - 0.12));
      const map = {
        width: raster.width,
        height: raster.height,
        ink,
        arrival: ages.map((value) => years.timeOf(value)),
      };
      inkLines(map, [...pores, ...knotRings, ...splits], raster, 1.2);
      return map;
    },
  };
}
