import { noise1 } from '../../../basics/math/noise';
import type { Random } from '../../../basics/math/random';
import { mix, smoothstep, TAU } from '../../../basics/math/scalar';
import type { PathPoint, Values } from '../../../basics/params/spec';
import { fitLines, type Polyline, polylinesOf } from '../../../basics/paths/polylines';
import type { WashSpecs } from './params';

/** What is to be painted, in mark units. */
export interface Form {
  /** Closed. One inside another is a hole. */
  readonly outlines: readonly Polyline[];
  /** Whether the brush keeps to the outline, or only roughly follows it and leaves edges of its own. */
  readonly isTraced: boolean;
  /** Whether its foot is painted in clear water, so that it stands in mist. */
  readonly losesFoot: boolean;
}

const OUTLINE_POINTS = 240;

function trace(pointAt: (share: number) => PathPoint): PathPoint[] {
  return Array.from({ length: OUTLINE_POINTS }, (_, index) => pointAt(index / (OUTLINE_POINTS - 1)));
}

/** From -1 to 1 or a little more, and the same after a whole turn. */
function ripple(random: Random, harmonics: readonly number[]): (angle: number) => number {
  const waves = harmonics.map((harmonic) => [harmonic, random(0, TAU), (random(0.4, 1) * harmonics[0]) / harmonic]);
  return (angle) =>
    waves.reduce((sum, [harmonic, phase, height]) => sum + height * Math.sin(harmonic * angle + phase), 0);
}

function band(random: Random): Polyline {
  const [depth, slant] = [random(0.28, 0.38), random(-0.02, 0.02)];
  return [
    [0, 0],
    [1, slant],
    [1, depth + slant],
    [0, depth],
  ];
}

function hill(random: Random): Polyline {
  const [lane, summit, height] = [random(0, 999), random(0.3, 0.45), random(0.26, 0.36)];
  const peaks = [
    [summit, 1, random(0.15, 0.2)],
    [summit + random(0.2, 0.32), random(0.55, 0.8), 0.17],
    [summit - random(0.14, 0.22), random(0.4, 0.65), 0.12],
  ];
  const side = random() < 0.5 ? -1 : 1;
  const crest = trace((x) => {
    const along = x + 0.025 * noise1(lane + 9 * x);
    const masses = peaks.map(([at, rise, breadth]) => (rise / (1 + (Math.abs(along - at) / breadth) ** 1.7)) ** 8);
    const crags = 0.06 * noise1(lane + 50 + 19 * x) + 0.025 * noise1(lane + 99 + 53 * x);
    const skirt = smoothstep(-0.06, 0.1, Math.min(x, 1 - x));
    return [side * x, -height * skirt * (masses[0] + masses[1] + masses[2]) ** (1 / 8) * (1 + crags)];
  });
  return [...crest, [side, 0.06], [0, 0.06]];
}

function pool(random: Random): Polyline {
  const frill = ripple(random, [19, 27, 41, 58]);
  const [shore, depth] = [ripple(random, [3, 2, 4, 5, 7, 9, 14]), random(0.5, 0.66)];
  return trace((share) => {
    const radius = 1 + 0.1 * shore(TAU * share) + 0.012 * frill(TAU * share);
    return [radius * Math.cos(TAU * share), depth * radius * Math.sin(TAU * share)];
  });
}

function disc(random: Random): Polyline {
  const hand = ripple(random, [2, 3, 5, 8]);
  return trace((share) => {
    const radius = 1 + 0.008 * hand(TAU * share);
    return [radius * Math.cos(TAU * share), radius * Math.sin(TAU * share)];
  });
}

function panel(random: Random): Polyline {
  const [hand, depth] = [ripple(random, [3, 5, 8, 13]), random(0.58, 0.72)];
  return trace((share) => {
    const [x, y] = [Math.cos(TAU * share), Math.sin(TAU * share)];
    const radius = mix(1, 1.012, hand(TAU * share)) / (x ** 22 + y ** 22) ** (1 / 22);
    return [radius * x, depth * radius * y];
  });
}

const FORMS = { band, hill, pool, disc, panel };

function enclosesPaper(line: Polyline): boolean {
  const [[fromX, fromY]] = line;
  return line.some(
    ([x, y], i) =>
      i && Math.abs((x - fromX) * (line[i - 1][1] - fromY) - (y - fromY) * (line[i - 1][0] - fromX)) > 1e-9,
  );
}

/** A path that encloses nothing, such as one still being drawn, leaves the form in its place. */
export function formOf({ form, path }: Pick<Values<WashSpecs>, 'form' | 'path'>, random: Random): Form {
  const own = fitLines(polylinesOf(path)).filter(enclosesPaper);
  if (own.length) return { outlines: fitLines(own), isTraced: true, losesFoot: false };
  return { outlines: fitLines([FORMS[form](random)]), isTraced: form !== 'band', losesFoot: form === 'hill' };
}
