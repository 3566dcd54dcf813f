import { mix, TAU } from '../../../basics/math/scalar';
import { blend, lit } from '../colour/hsl';
import { contours } from '../drawing/contours';
import { type Area, FROM_THE_START, type Glow, type Stamp } from '../drawing/Drawing';
import { Field } from '../drawing/Field';
import { glow, placed } from '../drawing/marks';
import { tileNoise } from '../drawing/noise';
import { scatter, speckle } from '../drawing/scatter';
import { carveLines, inkLines } from '../drawing/traceLines';
import { wrapped } from '../drawing/wrapped';
import type { Drawn, TextureInput } from '../texture';
import { cellsOf } from './cells';
import { crackMarks } from './crackMarks';
import { type Glaze, glazeColours } from './glazeColours';
import { type Crack, growCracks } from './growCracks';
import type { CrackleSpecs } from './params';

type CrackleInput = TextureInput<CrackleSpecs>;

const BLUR = { clouds: 5, stains: 2, sheen: 1.7 };
const SHEEN_LEVELS = [0.15, 0.36, 0.5, 0.58, 0.62, 0.64, 0.65, 0.66, 0.67, 0.68, 0.7, 0.74];

/** Where the glaze pooled and where it ran thin, at three scales. */
function clouds({ params, world, stream }: CrackleInput, glaze: Glaze): Glow[] {
  const random = stream('clouds');
  const colours = [lit(glaze.deep), lit(glaze.thin)];
  const strength = Math.sqrt(params.irregularity);
  const puffs = (count: number, radius: number, opacity: number): Glow[] =>
    scatter(random, world, strength && count, (x, y) => {
      const matrix = placed(x, y, radius * random(0.6, 1.3), radius * random(0.8, 1.9), random(-0.6, 0.6));
      return glow(matrix, colours[+(random() < 0.45)], opacity * strength * random(0.4, 1));
    });
  const pools = [...puffs(18, 210, 0.7), ...puffs(110, 55, 0.42), ...puffs(700, 12, 0.3)];
  const splashes = glaze.splashes.flatMap((colour) =>
    scatter(random, world, 5, (x, y) => glow(placed(x, y, random(60, 130), random(90, 190)), lit(colour), 0.9)),
  );
  return wrapped([...pools, ...splashes], world, 3 * BLUR.clouds);
}

/** Each cell has lifted from the clay in its own way, and takes the light a little differently. */
function facets({ params, stream }: CrackleInput, cracks: readonly Crack[], glaze: Glaze): Area[] {
  const random = stream('facets');
  const colours = [lit(glaze.deep, 0.85), lit(glaze.light), lit(glaze.gold)];
  const tint = (loop: number[], strength: number): Area => {
    const choice = Math.floor(random(0, 2 + 0.6 * params.age));
    const opacity = strength * Math.sqrt(params.irregularity) * mix(0.4, 1.4, params.depth) * random() ** 2;
    return { kind: 'area', loops: [loop], colour: colours[choice], opacity, growth: [random(0.5, 0.9), 1] };
  };
  const wide = cellsOf(cracks.filter(({ rank }) => rank < 2)).map((loop) => tint(loop, 0.22));
  return [...wide, ...cellsOf(cracks).map((loop) => tint(loop, 0.17))].filter(({ opacity }) => opacity > 0.025);
}

/** Countless bubbles are what make the glaze look like jade. */
function bubbles({ params, world, stream }: CrackleInput, glaze: Glaze): Stamp[] {
  const [pale, dark] = [lit(glaze.light), lit(glaze.deep, 0.8)];
  const many = mix(0.5, 1.3, params.depth);
  return speckle(stream('bubbles'), world, [
    { perSquare: 20_000 * many, colour: dark, opacity: 0.11, width: 1, length: 1 },
    { perSquare: 26_000 * many, colour: pale, opacity: 0.24, width: 0.7, length: 0.5 },
    { perSquare: 1700 * many, colour: pale, opacity: 0.2, width: 1.5, length: 0.2 },
  ]);
}

/** Burst bubbles and spots of iron. */
function specks({ params, world, stream }: CrackleInput, glaze: Glaze): Glow[] {
  const random = stream('specks');
  const [iron, gold, deep, light] = [glaze.iron, glaze.gold, glaze.deep, glaze.light].map((colour) => lit(colour));
  const spots = scatter(random, world, 170 * params.age, (x, y) => {
    const size = 0.8 + 2.4 * random() ** 4;
    const spot = glow(placed(x, y, size, size * random(0.7, 1), random(0, TAU)), iron, random(0.4, 0.95));
    return [glow(placed(x, y, 3.4 * size), gold, random(0.05, 0.3)), spot];
  });
  const pits = scatter(random, world, 110 * params.irregularity, (x, y) => {
    const size = random(1.6, 4);
    return [
      glow(placed(x, y, size), deep, 0.8),
      glow(placed(x + 0.4 * size, y + 0.5 * size, 0.5 * size), light, 0.4 + 0.6 * params.gloss),
    ];
  });
  return wrapped([...spots, ...pits], world);
}

/** A window, mirrored in whichever slopes face it and broken up by the glaze's orange peel. */
function sheen({ params, world, stream }: CrackleInput, glaze: Glaze): Area[] {
  if (!params.gloss) return [];
  const random = stream('sheen');
  const [swell, ripple, peel] = [
    tileNoise(random, world, 200, 400),
    tileNoise(random, world, 60, 90),
    tileNoise(random, world, 8),
  ];
  const slope = new Field(
    world,
    { width: 4, height: 4 },
    (x, y) => 0.8 * swell(x, y) + 0.13 * ripple(x, y) + 0.06 * peel(x, y),
  );
  const paint = {
    colour: lit(blend(glaze.light, [0.93, 1, 1], 0.6)),
    opacity: 0.085 * params.gloss,
    growth: FROM_THE_START,
  };
  return contours(
    slope,
    SHEEN_LEVELS.map((level) => level + slope.highest - 0.8),
  ).map((loops) => ({ kind: 'area', loops, ...paint }));
}

export function drawGlaze(input: CrackleInput): Drawn {
  const { params, world } = input;
  const glaze = glazeColours(input.harmony, params.tone);
  const cracks = growCracks(input);
  const marks = crackMarks(input, cracks, glaze);
  const [fine, chips, seams] = [marks.fine, marks.chips, marks.seams].map((lines) => wrapped(lines, world, 6));
  return {
    ground: lit(glaze.body),
    layers: [
      { role: 'glaze', marks: clouds(input, glaze), blur: BLUR.clouds },
      {
        role: 'stains',
        marks: wrapped([...facets(input, cracks, glaze), ...marks.stains], world, 3 * BLUR.stains),
        blur: BLUR.stains,
      },
      { role: 'crack-walls', marks: wrapped(marks.walls, world) },
      { role: 'bubbles', marks: bubbles(input, glaze) },
      { role: 'fine-cracks', marks: fine, isStructure: true },
      { role: 'lips', marks: wrapped(marks.lips, world) },
      { role: 'chips', marks: chips, isStructure: true },
      { role: 'main-cracks', marks: seams, isStructure: true },
      { role: 'specks', marks: specks(input, glaze) },
      { role: 'sheen', marks: sheen(input, glaze), blur: BLUR.sheen },
    ],
    depth: 7,
    heights(raster) {
      const random = input.stream('surface');
      const [swell, ripple, peel] = [190, 50, 11].map((feature) => tileNoise(random, world, feature));
      const unevenness = Math.sqrt(params.irregularity);
      const surface = (x: number, y: number): number =>
        0.74 + unevenness * (0.18 * swell(x, y) + 0.06 * ripple(x, y) + 0.012 * peel(x, y));
      const heights = new Field(world, { width: 4, height: 4 }, surface).rasterise(raster);
      carveLines(heights, [...fine, ...chips, ...seams], raster, 0.16, 1.8);
      return heights;
    },
    ink(raster) {
      const { width, height } = raster;
      const map = { width, height, ink: new Float32Array(width * height), arrival: new Float32Array(width * height) };
      inkLines(map, [...seams, ...chips, ...fine], raster, 1.5);
      return map;
    },
  };
}
