import type { Point } from '../../../../basics/math/affine';
import type { Random } from '../../../../basics/math/random';
import { mix } from '../../../../basics/math/scalar';
import { cloud, NOISE_SIDE } from '../sketch/grain';
import { arc, bell, flank, isLedge, joined, type Line, pointAt, shifted } from '../sketch/lines';
import type { Sketch } from '../sketch/Sketch';
import { contour } from './contour';
import { farPine, moss } from './trees';

/** A crag has a long, lit back on the left and a shaded cliff on the right. */
export interface Crag {
  readonly summit: Point;
  readonly drop: number;
  /** The angles of its two sides from the vertical. */
  readonly back: number;
  readonly face: number;
  readonly tone: number;
  /** The width of its summit, against the usual. */
  readonly crown?: number;
  /** The density of black dropped into its summit while that is wet. */
  readonly cap?: number;
}

interface Edge {
  readonly line: Line;
  readonly side: number;
  readonly spread: number;
  readonly shade: number;
  /** The chance that a rib turns back into the rock, and how far apart the ribs are. */
  readonly inward: number;
  readonly spacing: number;
}

const LINE_INK = 1.05;
const NEXT_CRAG_TIME = 0.09;

function stepOf({ drop }: Crag): number {
  return 28 + 0.085 * drop;
}

/** A few big, loaded strokes carry the mass: two keep their edges, and two are dropped into the wet. */
function layMass(sketch: Sketch, crag: Crag, back: Line, face: Line): void {
  const random = sketch.stream();
  const { wetness } = sketch.settings;
  for (const [line, keepsEdge] of [
    [face, true],
    [back, true],
    [back, false],
    [face, false],
  ] as const) {
    const [x, y] = pointAt(line, random(0, 0.2));
    const radius = stepOf(crag) * random(0.35, 0.65) * (1 + 0.35 * wetness);
    const heading = line === back ? -crag.back * random(0.1, 0.6) : 0.5 * crag.face;
    const reach = crag.drop * (keepsEdge ? random(0.45, 0.7) : random(0.12, 0.3));
    const ink = crag.tone * random(0.4, 0.8) * (keepsEdge && line === back ? 0.55 : 1 + 0.8 * wetness);
    const edge = keepsEdge
      ? ({ load: -0.6, rim: 0.4, dry: [0, 0.8], melt: 0.5, swell: 0.2, taper: 0.4 } as const)
      : { bleed: 0.35 * radius };
    const path = arc([x - 0.3 * radius, y - 10], heading, reach, -0.5 * heading);
    sketch.stroke(path, { coat: 'wash', radius, ink, inside: true, ...edge });
  }
}

function layCap(sketch: Sketch, crag: Crag, back: Line, face: Line): void {
  const random = sketch.stream();
  const { cap, drop } = crag;
  for (let index = 0; cap && index < 9; index++) {
    const line = index % 3 ? face : back;
    const [x, y] = pointAt(line, 0.035 * index * (line === face ? 1 : 0.6));
    const radius = stepOf(crag) * random(0.2, 0.42);
    const ink = cap * random(0.6, 1) * (1 - 0.06 * index);
    const path = arc([x - random(0, radius), y - 12], 0.1 * bell(random), drop * (index % 2 ? 0.14 : 0.32));
    const cut = { coat: 'line', chop: -0.6, load: 0.5, dry: [0.15, 1], swell: 0.2 } as const;
    sketch.stroke(path, { radius, ink, inside: true, ...(index % 2 ? { coat: 'wash', bleed: 0.4 * radius } : cut) });
  }
}

/** Ribs fall from an edge into the rock. One side of each is shaded with a wet brush, then scrubbed with a dry one. */
function layRibs(sketch: Sketch, crag: Crag, { line, side, spread, shade, inward, spacing }: Edge): void {
  const [random, growth] = [sketch.stream(), sketch.stream()];
  const { wetness, trees } = sketch.settings;
  const [step, start] = [stepOf(crag), sketch.time];
  const gap = (): number => Math.ceil(step * random(0.09, 0.26) * spacing * (1 + 0.7 * wetness));
  for (let index = Math.floor(random(0, 4)); index < 0.75 * line.length; index += gap()) {
    const turn = random() < inward ? -side : side;
    const slant = turn * spread * random(0.3, 0.6);
    const root: Point = [line[index][0] - side * random(2, 14), line[index][1] + random(0, 0.3 * step)];
    const drop = crag.drop * random(0.25, 0.65);
    const rib = flank(random, root, { side: turn, drop, spread: Math.abs(slant), step: 0.7 * step, kink: 0.65 });
    const radius = step * mix(0.12, 0.5, random() ** (2 - wetness));

    sketch.time = start + 0.18 + (0.25 * index) / line.length;
    const wet = { load: -0.55, melt: random(0.1, 0.9), rim: 0.25, dry: [0, random(0.4, 0.9)], taper: 0.3 } as const;
    const ink = crag.tone * shade * random(0.25, 0.85);
    const shadow = shifted(rib, 0.8 * radius, -0.3 * radius);
    sketch.stroke(shadow, { coat: 'wash', radius, ink, inside: true, swell: 0.2, ...wet });

    sketch.time = start + 0.03 + (0.2 * index) / line.length;
    if (random() < 0.7 - 0.45 * wetness) {
      const crease = { radius: random(1.2, 2.6), ink: LINE_INK * random(0.35, 0.85), dry: [0.25, 0.75] } as const;
      sketch.stroke(rib.slice(0, rib.length * random(0.4, 0.9)), { coat: 'line', swell: 0.5, inside: true, ...crease });
    }
    for (let scrubs = random(1, 6) * shade * (1.4 - 0.8 * wetness); scrubs > 0; scrubs--) {
      const [x, y] = pointAt(rib, random(0, 0.7));
      const heading = 1.3 * slant + 0.08 * bell(random);
      const path = arc([x + random(0, radius), y], heading, step * random(0.6, 1.8), -0.6 * slant);
      const full = { radius: step * random(0.05, 0.18), ink: LINE_INK * random(0.22, 0.6), chop: bell(random) };
      const scrub = { dry: [random(0.42, 0.6), 0.9], load: -0.5, swell: 0.15, taper: 0.4 } as const;
      sketch.stroke(path, { coat: 'line', inside: true, ...full, ...scrub });
    }
    if (growth() < 0.6 * trees) moss(sketch, growth, pointAt(rib, growth(0, 0.15)), 7, LINE_INK);
  }
  sketch.time = start;
}

/** Scrub grows in thickets on the upper ledges, and leaves the rest bare. */
function growScrub(sketch: Sketch, random: Random, line: Line): void {
  const { trees } = sketch.settings;
  const offset = random(0, NOISE_SIDE);
  line.forEach(([x, y], index) => {
    const lush = Math.min(1.6, 0.6 * cloud(7 * index, offset) + 1.2 - (1.5 * index) / line.length) * 2 * trees;
    if (!isLedge(line, index)) return;
    if (random() < 0.5 * lush) moss(sketch, random, [x, y], 6 + 3 * lush, LINE_INK);
    if (lush < 0.5 || random() > 0.19 * lush) return;
    farPine(sketch, random, { root: [x, y + 3], height: random(10, 26), ink: 1.2 * LINE_INK });
  });
}

/** Paints a crag in outline, ribs, washes and scrub. Returns its back, from the summit down. */
export function paintCrag(sketch: Sketch, crag: Crag): Line {
  const random = sketch.stream();
  const { summit, drop, tone, crown = 1 } = crag;
  const [step, start] = [stepOf(crag), sketch.time];
  // The two sides start out of step: matching flanks read as a head on shoulders.
  const back = flank(random, summit, { side: -1, drop: 1.2 * drop, spread: crag.back, step, crown });
  const face = flank(random, summit, { side: 1, drop: 1.2 * drop, spread: crag.face, step });
  const brow: Point = [summit[0] - 0.4 * step * crown, summit[1] + 0.3 * step];
  const side = random() < 0.6 ? -1 : 1;
  const spine = flank(random, brow, { side, drop: 0.7 * drop, spread: 0.1, step: 0.8 * step, kink: 0.7 });
  const firstWash = { tone: tone * (0.16 + 0.1 * sketch.settings.wetness), mottle: 0.4, pool: 0.8 };
  const mist = sketch.body(joined(back, face), { drop, fades: 0.72, tilt: random(-0.05, 0.25) }, firstWash);

  sketch.time = start + 0.18;
  layMass(sketch, crag, back, face);
  layCap(sketch, crag, back, face);
  sketch.time = start;
  layRibs(sketch, crag, { line: back, side: -1, spread: crag.back, shade: 0.65, inward: 0.08, spacing: 1 });
  layRibs(sketch, crag, { line: face, side: 1, spread: crag.face, shade: 1, inward: 0.25, spacing: 1 });
  layRibs(sketch, crag, { line: spine, side: 1, spread: crag.back, shade: 0.55, inward: 0.5, spacing: 1.7 });
  for (const line of [back, face]) {
    contour(sketch, sketch.stream(), mist.above(line, 0.42), 2.2, 1.15 * LINE_INK);
    growScrub(sketch, sketch.stream(), mist.above(line, 0.5));
  }
  sketch.time = start + NEXT_CRAG_TIME;
  return back;
}
