import type { Rgb } from '../../colour/srgb';
import type { Random } from '../../math/random';
import { clamp, mix } from '../../math/scalar';
import { blend, lit } from '../colour/hsl';
import type { Mark, Motif } from '../drawing/Drawing';
import { glow, line, placed } from '../drawing/marks';
import type { ThreadSet } from './dressLoom';

const WHITE: Rgb = [1, 1, 1];

export interface Yarn {
  readonly colour: Rgb;
  readonly twist: number;
  readonly fuzz: number;
  /** The darkness of the crevices. */
  readonly shadow: string;
}

/** A length of yarn from where it rises to where it dives, lying along x. The light comes from its negative corner. */
export function spinFloat(random: Random, set: ThreadSet, { colour, twist, fuzz, shadow }: Yarn): Motif {
  const radius = set.width / 2;
  const reach = (set.float / 2 + 0.2) * set.step;
  const dive = 0.75 * set.step;
  /** From 0 on the crown to 1 at either end. */
  const sunk = (x: number): number => clamp((Math.abs(x) - reach + dive) / dive);
  const girth = (x: number): number => radius * (1 - 0.3 * sunk(x) ** 2);
  const slant = mix(0.03, 0.62, twist) * random(0.75, 1.25) * (set.isWarp ? -1 : 1);

  const spine = [-1, -0.85, -0.6, -0.3, 0, 0.3, 0.6, 0.85, 1].map((share) => share * (reach - 0.08 * set.step));
  const marks: Mark[] = [
    glow(placed(0.06 * set.step, 0.22 * radius, reach * 1.08, radius * 1.6), shadow, 0.62),
    line(
      spine.flatMap((x) => [x, 0]),
      1,
      lit(colour, 0.8),
      1,
      undefined,
      spine.map((x) => 1.86 * girth(x)),
    ),
  ];

  const fineness = clamp(set.width / 15, 0.55, 1.25);
  const fibres = Math.round((set.width / fineness) * (1.7 + 1.7 * set.float));
  const [ply, plyPhase] = [random(2.6, 4.2), random(0, 7)];
  for (let fibre = 0; fibre < fibres; fibre++) {
    const [middle, span] = [random(-1, 1) * (reach - 0.2 * set.step), set.step * random(0.3, mix(1.1, 0.6, twist))];
    const [turn, pitch] = [Math.asin(random(-1, 1)), (slant + random(-0.1, 0.1) * (0.4 + twist)) / radius];
    const [from, to] = [
      Math.max(middle - span, -reach * random(0.88, 1.04)),
      Math.min(middle + span, reach * random(0.88, 1.04)),
    ];
    const points: number[] = [];
    for (let i = 0; i <= 4; i++) {
      const x = mix(from, to, i / 4);
      points.push(x, girth(x) * Math.sin(clamp(turn + pitch * (x - middle), -1.7, 1.7)));
    }
    // Fibres gather in plies, whose ridges catch the light.
    const plyLight = Math.sin((turn - pitch * middle) * ply + plyPhase);
    const light = 0.8 + 0.22 * Math.cos(turn + 0.35) + 0.1 * twist * plyLight + random(-0.17, 0.17);
    const glint = random() ** 7 * 0.3;
    marks.push(line(points, fineness * random(0.45, 1), lit(blend(colour, WHITE, glint), light), random(0.6, 1)));
  }

  const gloss = lit(blend(colour, WHITE, 0.45), 1.15);
  marks.push(
    glow(placed(-0.12 * reach, -0.2 * radius, 0.75 * reach, 0.8 * radius, slant * 0.3), gloss, mix(0.34, 0.13, twist)),
    glow(placed(-reach, 0, 0.42 * set.step, 1.15 * radius), shadow, 0.4),
    glow(placed(reach, 0, 0.5 * set.step, 1.15 * radius), shadow, 0.52),
  );
  for (let hair = 0; hair < 9 * fuzz * set.float * fineness; hair++) {
    const [x, y] = [random(-0.7, 0.7) * reach, random(-1, 1) * radius];
    const [dx, dy, curl] = [random(-0.25, 0.25) * set.step, random(-0.3, 0.3) * radius, random(-0.2, 0.2) * radius];
    const points = [x - dx, y - dy, x, y + curl, x + dx, y + dy];
    marks.push(line(points, 0.4 * fineness, lit(blend(colour, WHITE, 0.15), 1.1), random(0.3, 0.7)));
  }
  return { marks, reach: [reach + 0.5 * set.step, 1.82 * radius] };
}
