import type { Random } from '../../../basics/math/random';
import { mix, TAU } from '../../../basics/math/scalar';
import { Walker } from '../../../materials/brush/Walker';
import { blend, lit } from '../colour/hsl';
import type { Glow, Growth, Line } from '../drawing/Drawing';
import { glow, line, placed } from '../drawing/marks';
import { loopNoise } from '../drawing/noise';
import type { Knot, Timber } from './Cut';
import { splitFrom } from './splitFrom';

const STRETCH = 1.35;

/** A branch cut across: a dark, resinous heart with its own small rings, and cracks from its pith. */
export function knotMarks(
  random: Random,
  knot: Knot,
  timber: Timber,
  growth: Growth,
): { body: (Line | Glow)[]; splits: Line[] } {
  const { x, y, radius, angle } = knot;
  const [lobes, nicks] = [1.2, 0.25].map((feature) => loopNoise(random, TAU, feature));
  const [pithX, pithY] = [x + radius * random(-0.3, 0.3), y + radius * random(-0.2, 0.2)];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const arc = (size: number, from: number, sweep: number): number[] =>
    Array.from({ length: 33 }, (_, i) => {
      const turn = from + (sweep * i) / 32;
      const out = radius * size * (1 + 0.2 * lobes(turn) + 0.03 * nicks(turn + 3 * size));
      const [u, v] = [STRETCH * Math.max(1, size ** 0.7) * out * Math.cos(turn), out * Math.sin(turn)];
      return [
        mix(pithX, x, Math.min(1, size)) + u * cos - v * sin,
        mix(pithY, y, Math.min(1, size)) + u * sin + v * cos,
      ];
    }).flat();
  const [dark, late] = [lit(timber.dark, 0.8), lit(timber.late)];
  const resin = lit(blend(timber.late, timber.dark, 0.35));
  const heartwood = lit(blend(timber.late, timber.dark, 0.75), 0.85);
  const halo = (length: number, breadth: number, colour: string, opacity: number): Glow =>
    glow(placed(x, y, length * radius, breadth * radius, angle), colour, opacity, growth);
  const taper = Array.from({ length: 33 }, (_, i) => Math.sin((Math.PI * i) / 32));
  const ring = (size: number, width: number, colour: string, opacity: number): Line =>
    line(arc(size, random(0, TAU), random(3, 6.2)), width, colour, opacity, growth, taper);
  const body = [
    halo(7, 2.8, late, 0.5),
    halo(2.9, 2, resin, 0.9),
    halo(2, 1.5, heartwood, 0.85),
    ...Array.from({ length: 12 }, () =>
      ring(random(1, 1.45), random(0.6, 1.5), random() < 0.7 ? resin : lit(timber.early), random(0.1, 0.3)),
    ),
    ...Array.from({ length: 26 }, (_, i) =>
      ring(
        (i + 2) / 28,
        random(0.7, 1.5),
        i % 2 ? dark : lit(blend(timber.early, timber.late, 0.6)),
        random(0.12, 0.38),
      ),
    ),
    ring(0.95, 0.34 * radius, dark, 0.2),
    ring(1, 0.17 * radius, heartwood, 0.5),
    ring(1.03, 0.07 * radius, dark, 0.65),
    glow(placed(pithX, pithY, 0.4 * radius), dark, 0.85, growth),
  ];
  const first = random(0, TAU);
  const splits = [0, 2.3, 4].map((turn) => {
    const walker = new Walker(
      random,
      { turn: 0.4, stride: 8, tremor: 0 },
      pithX,
      pithY,
      first + turn + random(-0.4, 0.4),
    );
    return splitFrom(
      random,
      walker.walk((radius * random(0.4, 1.1)) / 6, 6).points,
      radius * random(0.03, 0.08),
      timber,
    );
  });
  return { body, splits };
}
