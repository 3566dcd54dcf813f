import type { Rgb } from '../../../basics/colour/srgb';
import type { Affine } from '../../../basics/math/affine';
import { pick } from '../../../basics/math/random';
import { clamp, mix, TAU } from '../../../basics/math/scalar';
import { Walker } from '../../../materials/brush/Walker';
import { blend, lit } from '../colour/hsl';
import type { Glow, Line, Motif, Stamp } from '../drawing/Drawing';
import { glow, line, placed, stamp } from '../drawing/marks';
import { scatter } from '../drawing/scatter';
import { modulo, squaresIn } from '../drawing/world';
import { wrapped } from '../drawing/wrapped';
import type { Drawn, TextureInput } from '../texture';
import { clothHeights, clothInk } from './clothRelief';
import { along, dressLoom, type ThreadSet } from './dressLoom';
import type { WeaveSpecs } from './params';
import { spinFloat } from './spinFloat';

const SHADES = 7;
/** Floats are spun a few times for each shade, and shared. Long ones are fewer, and get fewer. */
const SPINS = 4;

/** A float ends this share of a crossing thread's width short of its middle. */
const TUCK = 0.45;
const LIGHT_BLUR = 8;
const FINE_STEP = 9;
/** In threads. */
const STRIPE_EVERY = 8;

type WeaveInput = TextureInput<WeaveSpecs>;

const weftTone = ({ params }: WeaveInput): number => mix(params.tone, 1, params.contrast);

/** The tone of each thread. Colours of the user's own that the cloth's two dyes leave out are woven in as stripes. */
function tonesOf(input: WeaveInput, { isWarp, threads }: ThreadSet): number[] {
  const tones = threads.map(() => (isWarp ? input.params.tone : weftTone(input)));
  const missed = isWarp ? input.harmony.missedBy([input.params.tone, weftTone(input)]) : [];
  const stripes = missed.length && missed.length * Math.ceil(threads.length / STRIPE_EVERY / missed.length);
  for (let stripe = 0; stripe < stripes; stripe++) {
    tones[Math.floor(((stripe + 0.5) * threads.length) / stripes)] = missed[stripe % missed.length];
  }
  return tones;
}

/** A stripe is one dye, so it strays toward no other colour. */
function dyeOf(input: WeaveInput, { isWarp }: ThreadSet, shade: number, tone?: number): Rgb {
  const usual = isWarp ? input.params.tone : weftTone(input);
  return input.harmony.tone(tone === undefined || tone === usual ? usual + 0.16 * shade : tone, 0.7 * shade);
}

/** Each thread from edge to edge, in the shade that it has where it passes beneath. */
function wholeThreads(input: WeaveInput, set: ThreadSet): Line[] {
  const { width, height } = input.world;
  // In a fine cloth so little of them shows that every other crossing will do.
  const stride = set.step < FINE_STEP ? 2 : 1;
  const forth = Array.from(
    { length: Math.ceil(set.threads[0].places.length / stride) + 2 },
    (_, i) => (i - 1) * stride,
  );
  const tones = tonesOf(input, set);
  const lines = set.threads.map(({ places, widths, shades, laid }, index) => {
    const crossings = laid[0] < laid[1] ? forth : forth.toReversed();
    const points = crossings.flatMap((i) => {
      const [place, distance] = [places[modulo(i, places.length)], (i + 0.5) * set.step];
      return set.isWarp ? [place, distance] : [distance, place];
    });
    const pressures = crossings.map((i) => widths[modulo(i, places.length)]);
    const colour = lit(
      dyeOf(input, set, shades.reduce((sum, shade) => sum + shade) / shades.length, tones[index]),
      0.74,
    );
    return line(points, 0.76, colour, 1, [Math.min(...laid), Math.max(...laid)], pressures);
  });
  // They already run past both ends, so they repeat sideways only.
  return wrapped(lines, set.isWarp ? { width, height: 9 * height } : { width: 9 * width, height });
}

function floats(input: WeaveInput, set: ThreadSet, others: ThreadSet, shadow: string): Stamp[] {
  const { params, stream } = input;
  const [spinning, choosing] = ['spin', 'choose'].map((step) => stream(`${step} ${set.isWarp}`));
  const spins = params.irregularity ? Math.ceil(SPINS / Math.sqrt(set.float)) : 1;
  const span = (set.float + 1) * set.step - 2 * TUCK * others.width;
  const spin = (tone: number): Motif[][] =>
    Array.from({ length: SHADES }, (_, level) => {
      const colour = dyeOf(input, set, (2 * level) / (SHADES - 1) - 1, tone);
      const yarn = { colour, twist: params.twist, fuzz: params.fuzz, shadow };
      return Array.from({ length: spins }, () => spinFloat(spinning, set, span / 2, yarn));
    });
  const tones = tonesOf(input, set);
  const motifs = new Map([...new Set(tones)].map((tone) => [tone, spin(tone)]));
  const jitter = Math.sqrt(params.irregularity);
  const stamps: Stamp[] = [];
  for (const [index, { places, widths, shades, lifts, laid }] of set.threads.entries()) {
    const count = lifts.length;
    /** How far along this thread another crosses it, and how wide that one is. */
    const crossingAt = (i: number): number =>
      others.threads[modulo(i, count)].places[index] + Math.floor(i / count) * set.length;
    const widthAt = (i: number): number => others.threads[modulo(i, count)].widths[index];
    for (let first = 0; first < count; first++) {
      if (!lifts[first] || lifts[modulo(first - 1, count)]) continue;
      const last = first + set.float - 1;
      const middle = (first + last) / 2;
      const from = crossingAt(first - 1) + TUCK * widthAt(first - 1);
      const to = crossingAt(last + 1) - TUCK * widthAt(last + 1);
      const stretch = Math.max(0.6, (to - from) / span);
      const girth = (along(widths, middle) / set.width) * (1 + 0.2 * jitter * choosing(-1, 1));
      const lean =
        (along(places, last + 0.5) - along(places, first - 0.5)) / (set.float * set.step) +
        (0.3 * jitter * choosing(-1, 1)) / set.float;
      const [distance, place] = [(from + to) / 2, along(places, middle)];
      const matrix: Affine = set.isWarp
        ? [lean, stretch, girth, 0, place, distance]
        : [stretch, lean, 0, girth, distance, place];
      const shade = clamp(along(shades, middle) + 0.5 * jitter * choosing(-1, 1), -1, 1);
      const motif = pick(choosing, motifs.get(tones[index])![Math.round(((shade + 1) / 2) * (SHADES - 1))]);
      const [shuttle, reached] = set.isWarp
        ? [others.threads[first].laid, index / set.threads.length]
        : [laid, first / count];
      const born = mix(shuttle[0], shuttle[1], reached);
      stamps.push(stamp(motif, matrix, 1, [born - 0.005, born + 0.015]));
    }
  }
  return wrapped(stamps, input.world);
}

/** Fibres that have worked loose and lie over the cloth. */
function looseFibres(input: WeaveInput, sets: readonly ThreadSet[]): Line[] {
  const { params, world } = input;
  const random = input.stream('fuzz');
  const size = Math.sqrt(sets[0].pitch / 20);
  const fibres = Array.from({ length: Math.round((2600 * params.fuzz * squaresIn(world)) / size) }, () => {
    const set = pick(random, sets);
    const [x, y, boldness] = [random(0, world.width), random(0, world.height), random() ** 4];
    const heading = (set.isWarp ? TAU / 4 : 0) + random(-1, 1) * random(0.3, 1.6);
    const walker = new Walker(random, { turn: random(0.4, 1.7), stride: 13 * size, tremor: 0 }, x, y, heading);
    walker.walk(2.6 * size, Math.round(random(3, 8) + 14 * boldness));
    const colour = lit(blend(dyeOf(input, set, random(0, 1)), [1, 1, 1], 0.08 + 0.25 * boldness), 1.05);
    const born = mix(0.33, 0.97, y / world.height);
    return line(walker.points, random(0.3, 0.55) * size, colour, random(0.25, 0.55) + 0.2 * boldness, [
      born,
      born + 0.03,
    ]);
  });
  return wrapped(fibres, world);
}

/** Cloth never lies quite flat, or takes its dye quite evenly. */
function unevenLight(input: WeaveInput): Glow[] {
  const random = input.stream('light');
  const { irregularity, twist, tone } = input.params;
  // Floss mirrors the light, so it shows every ripple.
  const strength = Math.sqrt(irregularity) * (1 + 1.6 * (1 - twist) ** 4);
  const shadow = lit(input.harmony.tone(0.6 * tone), mix(0.45, 0.8, tone));
  const faded = lit(input.harmony.tone(tone + 0.4, 1));
  const patches = scatter(random, input.world, strength && 46, (x, y) => {
    const matrix = placed(
      x,
      y,
      random(120, 380),
      random(25, 130),
      (Math.floor(random(0, 2)) * TAU) / 4 + random(-0.2, 0.2),
    );
    return glow(matrix, random() < 0.55 ? shadow : faded, strength * random(0.08, 0.32));
  });
  return wrapped(patches, input.world, 3 * LIGHT_BLUR);
}

export function drawCloth(input: WeaveInput): Drawn {
  const sets = dressLoom(input);
  const [warp, weft] = sets;
  const deep = input.harmony.tone(0.45 * input.params.tone);
  const shadow = lit(deep, mix(0.4, 0.62, input.params.tone ** 2));
  return {
    ground: lit(deep, mix(0.4, 0.55, input.params.tone ** 2)),
    layers: [
      { role: 'warp', marks: wholeThreads(input, warp), isStructure: true },
      { role: 'weft', marks: wholeThreads(input, weft), isStructure: true },
      { role: 'weft-floats', marks: floats(input, weft, warp, shadow), isStructure: true },
      { role: 'warp-floats', marks: floats(input, warp, weft, shadow), isStructure: true },
      { role: 'light', marks: unevenLight(input), blur: LIGHT_BLUR },
      { role: 'fuzz', marks: looseFibres(input, sets), isStructure: true },
    ],
    depth: 0.6 * warp.pitch,
    heights: (raster) => clothHeights(sets, input.params.twist, raster),
    ink: (raster) => clothInk(sets, input.params.twist, raster),
  };
}
