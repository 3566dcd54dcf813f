import { noise1 } from '../../../basics/math/noise';
import type { Random } from '../../../basics/math/random';
import { clamp, length, mix } from '../../../basics/math/scalar';
import { blend, lit } from '../colour/hsl';
import type { Growth, Line } from '../drawing/Drawing';
import { beside, line } from '../drawing/marks';
import type { TextureInput } from '../texture';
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
  { params, stream }: TextureInput<CrackleSpecs>,
  cracks: readonly Crack[],
  glaze: Glaze,
): CrackMarks {
  const [random, chipping] = [stream('marks'), stream('chips')];
  const marks: CrackMarks = { stains: [], walls: [], fine: [], lips: [], chips: [], seams: [] };
  const lastTime = Math.max(...cracks.map(({ end }) => end)) / 0.96;
  const [bright, shaded, stain] = [lit(glaze.light), lit(glaze.deep, 0.72), lit(blend(glaze.gold, glaze.iron, 0.25))];
  const rust = lit(blend(glaze.iron, glaze.gold, 0.3), 0.9);
  for (const crack of cracks) {
    const growth: Growth = [crack.start / lastTime, crack.end / lastTime];
    const isFine = crack.rank === 2;
    const coarse = crack.walker.points;
    const [phase, lean, dirt] = [random(0, 9999), random(-1, 1), mix(0.5, random(), Math.sqrt(params.irregularity))];

    // A crack is a wall through the glaze. Where it leans, one side mirrors the light and the other lies in shade.
    const wall = params.depth * (isFine ? 7 : 13);
    const leans = crack.walker.pressures.map((_, i) => 0.7 * lean + 1.7 * params.irregularity * noise1(phase + i / 5));
    const lights = leans.map(
      (tilt, i) => wall * (0.7 * tilt + 0.3 * facing(coarse, i)) * (i % (leans.length - 1) ? 1 : 0.3),
    );
    const wallBand = (share: number, colour: string, opacity: number): Line =>
      band(
        coarse,
        lights.map((light) => share * light),
        colour,
        opacity,
        growth,
      );
    if (wall && isFine) marks.walls.push(wallBand(1, lean > -0.3 ? bright : shaded, 0.06 + 0.16 * dirt));
    else if (wall)
      marks.walls.push(wallBand(1, bright, 0.16), wallBand(0.45, bright, 0.16), wallBand(-0.4, stain, 0.2));

    const [points, pressures] = refine(crack, random, (isFine ? 0.5 : 0.8) * params.irregularity);
    if (isFine) {
      const colour = lit(blend(glaze.deep, glaze.gold, clamp(0.35 + dirt)), 0.85);
      const opacity = clamp(0.12 + 0.55 * dirt + 0.7 * crack.strain);
      marks.fine.push(
        line(points, Math.min(1, mix(0.4, 0.75, params.thickness) + crack.strain), colour, opacity, growth),
      );
      if (dirt > 0.6) marks.stains.push(line(coarse, 3, stain, 0.35 * params.age * dirt, growth));
      continue;
    }
    const width = mix(0.9, 3.7, params.thickness) * mix(0.25, 1, crack.strain) * mix(0.8, 1.2, dirt);
    const iron = lit(
      blend(glaze.iron, glaze.gold, 0.5 * (1 - crack.strain) * (1 - dirt)),
      mix(0.9, 0.48, crack.strain),
    );
    const seam = line(points, width, iron, mix(0.72, 0.9, dirt), growth, pressures);
    const seepage = leans.map((_, i) => Math.max(0.15, 1 + 1.3 * noise1(phase + 50 + i / 4)) ** 1.5);
    // The stain is thin at a wide seam's edges, and black only in its depths.
    marks.seams.push(
      ...(width > 1.4
        ? [
            { ...seam, width: 1.2 * width, colour: rust, opacity: 0.5 },
            { ...seam, width: 0.66 * width },
          ]
        : [seam]),
    );
    marks.stains.push(
      line(coarse, 1.5 + width + 6 * params.age, stain, 0.1 + 0.5 * params.age * dirt, growth, seepage),
    );
    if (wall)
      marks.stains.push(
        line(
          coarse.map((value) => value + 0.35 * wall),
          0.6 * wall,
          shaded,
          0.22,
          growth,
        ),
      );
    const glints = leans.map((_, i) => facing(coarse, i) * clamp(0.2 + 1.6 * noise1(phase + 77 + i / 3)));
    const lip = beside(coarse, (i) => -Math.sign(glints[i]) * (0.5 * width + 0.7));
    marks.lips.push(line(lip, 1.1, bright, 0.25 + 0.6 * params.gloss, growth, glints.map(Math.abs)));
    marks.chips.push(...chipsAlong(chipping, seam, params.chips * crack.strain, bright));
  }
  return marks;
}
