import { noise1 } from '../../math/noise';
import type { Random } from '../../math/random';
import { clamp, length, mix } from '../../math/scalar';
import { blend, lit } from '../colour/hsl';
import type { Growth, Line } from '../drawing/Drawing';
import { beside, line } from '../drawing/marks';
import type { Workshop } from '../texture';
import type { Glaze } from './glazeColours';
import type { Crack } from './growCracks';
import type { CrackleSpecs } from './params';

export type CrackMarks = Record<'stains' | 'walls' | 'fine' | 'lips' | 'chips' | 'seams', Line[]>;

/** Adds a point midway along each step, on the curve and a little off it, as glass breaks. */
function refine({ walker: { points, pressures } }: Crack, random: Random, rough: number): [number[], number[]] {
  const finer = [points[0], points[1]];
  const widths = [pressures[0]];
  for (let i = 2; i < points.length; i += 2) {
    const [before, after] = [Math.max(0, i - 4), Math.min(points.length - 2, i + 2)];
    const bow = before < i - 2 && after > i ? 1 / 16 : 0;
    for (const axis of [0, 1]) {
      const ends = points[i - 2 + axis] + points[i + axis];
      finer.push(ends / 2 + bow * (ends - points[before + axis] - points[after + axis]) + rough * random(-1, 1));
    }
    finer.push(points[i], points[i + 1]);
    widths.push(((pressures[i / 2 - 1] + pressures[i / 2]) / 2) * (1 + rough * random(-1, 1)), pressures[i / 2]);
  }
  return [finer, widths.map((width) => Math.max(0.3, width))];
}

/** How squarely the right-hand side of a line faces the light, which comes from the top left. */
function facing(points: readonly number[], point: number): number {
  const [before, after] = [Math.max(0, 2 * point - 4), Math.min(points.length - 2, 2 * point + 4)];
  const [dx, dy] = [points[after] - points[before], points[after + 1] - points[before + 1]];
  return (0.6 * dy - 0.8 * dx) / (length(dx, dy) || 1);
}

/** A band along one side of a line; the sign of each width says which. */
function band(
  points: readonly number[],
  widths: readonly number[],
  colour: string,
  opacity: number,
  growth: Growth,
): Line {
  return line(
    beside(points, (i) => widths[i] / 2),
    1,
    colour,
    opacity,
    growth,
    widths.map(Math.abs),
  );
}

/** Hairlines that leave a seam and rejoin it, round slivers of glaze. */
function chipsAlong(random: Random, seam: Line, amount: number, flake: string): Line[] {
  const chips: Line[] = [];
  const count = seam.points.length / 2;
  for (let first = 0; first < count - 3; first += 5) {
    const [chance, span, swing] = [random(), Math.round(random(2, 8)), random(-1, 1)];
    if (chance >= 0.42 * amount) continue;
    const run = seam.points.slice(2 * first, 2 * (first + span + 1));
    const last = run.length / 2 - 1;
    const reach = Math.sign(swing) * (seam.width / 2 + 0.8 + 0.4 * last * Math.abs(swing));
    const widths = Array.from(
      { length: last + 1 },
      (_, i) => reach * Math.sin((Math.PI * i) / last) * (1 + 0.3 * noise1(99 * chance + i)),
    );
    const born = mix(seam.growth[0], seam.growth[1], first / count);
    const growth: Growth = [born, born + 0.04];
    chips.push(
      band(run, widths, flake, 0.3, growth),
      line(
        beside(run, (i) => widths[i]),
        0.45,
        seam.colour,
        0.55,
        growth,
      ),
    );
  }
  return chips;
}

export function crackMarks(
  { params, stream }: Workshop<CrackleSpecs>,
  cracks: readonly Crack[],
  glaze: Glaze,
): CrackMarks {
  const [random, chipping] = [stream('marks'), stream('chips')];
  const marks: CrackMarks = { stains: [], walls: [], fine: [], lips: [], chips: [], seams: [] };
  const lastTime = Math.max(...cracks.map(({ end }) => end)) / 0.96;
  const [bright, shaded, stain] = [lit(glaze.light), lit(glaze.deep, 0.72), lit(blend(glaze.gold, glaze.iron, 0.25))];
  for (const crack of cracks) {
    const growth: Growth = [crack.start / lastTime, crack.end / lastTime];
    const isFine = crack.rank === 2;
    const coarse = crack.walker.points;
    const [phase, lean, dirt] = [random(0, 9999), random(-1, 1), mix(0.5, random(), Math.sqrt(params.irregularity))];

    // A crack is a wall through the glaze. Where it leans, one side mirrors the light and the other lies in shade.
    const wall = params.depth * (isFine ? 4.5 : 8.5);
    const leans = crack.walker.pressures.map((_, i) => lean + 1.1 * params.irregularity * noise1(phase + i / 6));
    const lights = leans.map((tilt, i) => wall * (0.65 * tilt + 0.35 * facing(coarse, i)));
    if (wall) {
      marks.walls.push(band(coarse, lights, bright, isFine ? 0.17 : 0.22, growth));
      marks.walls.push(
        band(
          coarse,
          lights.map((light) => -0.7 * light),
          shaded,
          isFine ? 0.09 : 0.16,
          growth,
        ),
      );
    }

    const [points, pressures] = refine(crack, random, (isFine ? 0.45 : 0.65) * params.irregularity);
    if (isFine) {
      const colour = lit(blend(glaze.deep, glaze.gold, clamp(0.5 + dirt)), 0.9);
      const opacity = clamp(0.2 + 0.5 * dirt + 0.7 * crack.strain);
      marks.fine.push(line(points, mix(0.45, 0.8, params.thickness) + crack.strain, colour, opacity, growth));
      if (dirt > 0.55) marks.stains.push(line(coarse, 3, stain, 0.3 * params.age * dirt, growth));
      continue;
    }
    const width = mix(0.8, 3.6, params.thickness) * mix(0.3, 1, crack.strain) * mix(0.8, 1.2, dirt);
    const iron = lit(blend(glaze.iron, glaze.gold, 0.4 * (1 - crack.strain) * (1 - dirt)), mix(1, 0.62, crack.strain));
    const seam = line(points, width, iron, 0.9, growth, pressures);
    const seepage = leans.map((_, i) => Math.max(0.1, 1 + 1.3 * noise1(phase + 50 + i / 5)) ** 1.5);
    marks.seams.push(seam);
    marks.stains.push(
      line(coarse, 2.5 + width + 5 * params.age, stain, 0.1 + 0.38 * params.age * dirt, growth, seepage),
    );
    const lip = beside(points, (i) => -facing(points, i) * (0.5 * width * pressures[i] + 0.6));
    marks.lips.push(line(lip, 0.7, bright, 0.2 + 0.5 * params.gloss, growth));
    marks.chips.push(...chipsAlong(chipping, seam, params.chips * crack.strain, bright));
  }
  return marks;
}
