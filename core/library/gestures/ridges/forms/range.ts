import type { Point } from '../../../../basics/math/affine';
import type { FootMist } from '../sketch/FootMist';
import { cloud, NOISE_SIDE } from '../sketch/grain';
import { arc, bell, type Extent, flank, type Line, RIGHT, shifted, skyline } from '../sketch/lines';
import type { Sketch } from '../sketch/Sketch';
import { contour } from './contour';
import { farPine } from './trees';

export interface Range extends Extent {
  readonly summit: Point;
  readonly tone: number;
}

const NEXT_RANGE_TIME = 0.14;
/** The mist lies a little below the ends of a range. */
const DROP_PER_RISE = 1.12;

function layRange(sketch: Sketch, range: Range, wash: number, glaze = 0): { crest: Line; mist: FootMist } {
  const random = sketch.stream();
  const whole = skyline(random, range.summit, range);
  const footing = { drop: DROP_PER_RISE * range.rise, fades: 0.85, tilt: 0.03 * bell(random) };
  const mist = sketch.body(whole, footing, { tone: wash * range.tone, mottle: 0.22, pool: 0.35, glaze });
  const top = whole.findIndex(([, y]) => y === mist.box[1]);
  const left = mist.above(whole.slice(0, top).reverse(), 0.25);
  return { crest: [...left].reverse().concat(mist.above(whole.slice(top), 0.25)), mist };
}

/** Spurs come down from the high points of a crest, each shaded on one side and melted away on the other. */
function laySpurs(sketch: Sketch, { rise, rugged, tone }: Range, crest: Line, drawn: number): void {
  const random = sketch.stream();
  const start = sketch.time;
  const around = Math.ceil(rise / 45);
  crest.forEach(([x, y], index) => {
    const isKnoll = crest.slice(Math.max(0, index - around), index + around).every((point) => point[1] >= y);
    if (!isKnoll && random() > (9 + 6 * drawn) / rise) return;
    const downhill = (crest[index + 3 * around]?.[1] ?? y) > (crest[index - 3 * around]?.[1] ?? y) ? 1 : -1;
    const side = random() < 0.92 ? downhill : -downhill;
    const slope = { side, drop: rise * random(0.4, 0.8), spread: random(0.15, 0.5) + 0.5 * (1 - rugged) };
    const spur = flank(random, [x, y - 2], { ...slope, step: 14 + 0.12 * rise, kink: 0.3 + 0.5 * rugged });
    const radius = rise * random(0.035, 0.12);
    const ink = tone * random(0.2, 0.6) * (isKnoll ? 1 : 0.7);
    const wet = { load: -0.5, melt: random(0.6, 1) - 0.3 * drawn, rim: 0.4, swell: 0.2, taper: 0.3 };
    const dry = [0, drawn * random(0.4, 0.9)] as const;
    sketch.time = start + 0.2 + (0.15 * index) / crest.length;
    sketch.stroke(shifted(spur, 0.8 * radius, -0.4 * radius), { coat: 'wash', radius, ink, inside: true, dry, ...wet });
    sketch.time -= 0.12;
    for (let scrubs = drawn * random(1, 5); scrubs > 0; scrubs--) {
      const [rootX, rootY] = spur[Math.floor(random(0, 0.5) * spur.length)];
      const path = arc([rootX + random(0, radius), rootY], side * slope.spread, rise * random(0.15, 0.4), -0.3 * side);
      const full = { radius: rise * random(0.012, 0.04), ink: tone * random(0.4, 1), chop: bell(random) };
      sketch.stroke(path, {
        coat: 'line',
        inside: true,
        dry: [0.45, 0.9],
        load: -0.5,
        swell: 0.15,
        taper: 0.4,
        ...full,
      });
    }
  });
  sketch.time = start;
}

/** A distant range, in thin washes with no outline. The one behind shows through it. */
export function paintFarRange(sketch: Sketch, range: Range): void {
  laySpurs(sketch, range, layRange(sketch, range, 0.75, 0.45).crest, 0);
  sketch.time += NEXT_RANGE_TIME;
}

/** A long ridge, darkest along its crest, with woods `treeHeight` tall standing on it in thickets. */
export function paintRidge(sketch: Sketch, range: Range, treeHeight: number): void {
  const [random, growth] = [sketch.stream(), sketch.stream()];
  const { rise, tone } = range;
  const { wetness, trees } = sketch.settings;
  const { crest, mist } = layRange(sketch, range, 0.24);
  const start = sketch.time;
  laySpurs(sketch, range, crest, 1.5 - wetness);
  for (let index = 0; index < crest.length; index += Math.ceil(rise * random(0.05, 0.14))) {
    const radius = rise * random(0.04, 0.12) * (0.7 + 0.6 * wetness);
    const along = shifted(crest.slice(index, index + rise * random(0.1, 0.3)), 0, 0.3 * radius);
    sketch.time = start + 0.16 + (0.15 * index) / crest.length;
    sketch.stroke(along, { coat: 'wash', radius, ink: tone * random(0.1, 0.5), bleed: 0.6 * radius, inside: true });
  }
  sketch.time = start;
  contour(sketch, random, shifted(crest, 0, 1), 1 + rise / 300, tone * (1.3 - wetness));

  const offset = growth(0, NOISE_SIDE);
  for (const [x, y] of crest) {
    const lush = 0.6 * cloud((22 * x) / treeHeight, offset) + 1.6 * trees - 0.6;
    if (!trees || mist.levelAt([x, y]) < 0.5 || growth() > (lush * 20) / treeHeight) continue;
    const height = treeHeight * growth(0.4, 1) * Math.min(1.2, 0.6 + 0.6 * lush);
    farPine(sketch, growth, { root: [x, y + height * growth(0.1, 0.6)], height, ink: 0.3 + tone * growth(0.5, 1.2) });
  }
  sketch.time = start + NEXT_RANGE_TIME;
}

/** A wooded hill with no outline at all: only wet, level dabs, stacked thickest at the crest and down its spurs. */
export function paintHill(sketch: Sketch, range: Range): void {
  const [random, growth] = [sketch.stream(), sketch.stream()];
  const { rise, tone, summit } = range;
  const { wetness, trees } = sketch.settings;
  const { crest, mist } = layRange(sketch, range, 0.34);
  const [start, offset] = [sketch.time, random(0, NOISE_SIDE)];
  const size = 0.7 + rise / 500;
  laySpurs(sketch, range, crest, 0.5 * (1 - wetness));
  for (const [x, y] of crest) {
    for (let layer = 0; layer < 2 + rise / 60; layer++) {
      const sunk = random() ** 2;
      const at: Point = [x + 3 * bell(random), y + 2 + 0.5 * rise * sunk];
      const thick = cloud(1.1 * x + offset, 1.3 * (at[1] + 0.6 * x));
      if (random() > 0.62 + 0.4 * thick || mist.levelAt(at) < 0.3) continue;
      sketch.time = start + 0.14 + Math.abs(x - summit[0]) / 2400 + 0.2 * sunk;
      if (random() < 0.5 + 0.3 * wetness + sunk) {
        const radius = size * (random(2.5, 5) + 4 * sunk);
        const ink = tone * random(0.15, 0.6) * (1 - 0.65 * sunk);
        const brush = { coat: 'wash', radius, ink, bleed: radius * random(0.1, 0.7) } as const;
        sketch.dab(at, radius * random(3, 4.5), brush, RIGHT + 0.08 * bell(random));
      } else {
        const brush = {
          coat: 'dots',
          radius: size * random(1.2, 2.4),
          ink: tone * random(0.5, 1.6),
          bleed: 0.5,
        } as const;
        sketch.dab(at, size * random(5, 11), brush, RIGHT + 0.08 * bell(random));
      }
    }
    const isThicket = cloud(1.6 * x, offset) > 1.5 - 1.7 * trees && mist.levelAt([x, y]) > 0.45;
    if (!trees || !isThicket || growth() < 0.55) continue;
    farPine(sketch, growth, { root: [x, y + growth(3, 12)], height: growth(10, 28), ink: tone * growth(0.7, 1.8) });
  }
  sketch.time = start + NEXT_RANGE_TIME;
}
