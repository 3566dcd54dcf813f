import type { Rgb } from '../../../basics/colour/srgb';
import type { Random } from '../../../basics/math/random';
import { clamp, mix } from '../../../basics/math/scalar';
import { blend, lit } from '../colour/hsl';
import type { TextureMark, Motif } from '../drawing/Drawing';
import { glow, line, placed } from '../drawing/marks';
import { fibreSlant, type ThreadSet } from './dressLoom';

const WHITE: Rgb = [1, 1, 1];

export interface Yarn {
  readonly colour: Rgb;
  readonly twist: number;
  readonly fuzz: number;
  /** The darkness of the crevices. */
  readonly shadow: string;
}

/** A length of yarn from where it rises to where it dives, lying along x. The light comes from its negative corner. */
export function spinFloat(random: Random, set: ThreadSet, reach: number, { colour, twist, fuzz, shadow }: Yarn): Motif {
  const radius = set.width / 2;
  const dive = Math.min(reach, 0.8 * set.step);
  const girth = (x: number): number => radius * (1.04 - 0.2 * clamp((Math.abs(x) - reach + dive) / dive) ** 2);
  const slant = fibreSlant(twist) * random(0.75, 1.25) * (set.isWarp ? -1 : 1);

  const spine = [-1, -0.6, -0.3, 0.3, 0.6, 1].map((share) => share * (reach - 0.1 * set.step));
  const marks: TextureMark[] = [
    glow(placed(0.04 * set.step, 0.16 * radius, reach * 1.1, radius * 1.6), shadow, 0.6),
    line(
      spine.flatMap((x) => [x, 0]),
      1.74,
      lit(colour, 0.8),
      1,
      undefined,
      spine.map(girth),
    ),
  ];

  const fineness = clamp(set.width / 17, 0.6, 1.2);
  const fibres = Math.round((set.width / fineness) * (1.9 + 1.7 * set.float));
  const [ply, plyPhase] = [random(2.8, 4.4), random(0, 7)];
  for (let fibre = 0; fibre < fibres; fibre++) {
    const [middle, span] = [random(-0.9, 0.9) * reach, set.step * random(0.25, mix(1.2, 0.45, twist))];
    const [turn, pitch] = [Math.asin(random(-1, 1)), (slant + random(-0.16, 0.16) * (0.25 + twist)) / radius];
    const from = Math.max(middle - span, -reach + set.step * random(-0.06, 0.1));
    const to = Math.min(middle + span, reach + set.step * random(-0.1, 0.06));
    const points: number[] = [];
    for (let i = 0; i <= 4; i++) {
      const x = mix(from, to, i / 4);
      points.push(
        x,
        girth(x) * (Math.sin(clamp(turn + pitch * (x - middle), -1.8, 1.8)) + 0.09 * fuzz * random(-1, 1)),
      );
    }
    // Fibres gather in plies, whose ridges catch the light.
    const plyLight = Math.sin((turn - pitch * middle) * ply + plyPhase);
    const light = 0.84 + 0.2 * Math.cos(turn + 0.35) + 0.22 * twist * plyLight + random(-0.19, 0.19);
    const glint = random() ** 6 * 0.26;
    marks.push(line(points, fineness * random(0.45, 1), lit(blend(colour, WHITE, glint), light), random(0.6, 1)));
  }

  const gloss = lit(blend(colour, WHITE, 0.45), 1.15);
  marks.push(
    glow(placed(-0.12 * reach, -0.2 * radius, 0.8 * reach, 0.85 * radius), gloss, mix(0.4, 0.06, Math.sqrt(twist))),
    glow(placed(-reach, 0, 0.3 * set.step, 1.4 * radius), shadow, 0.34),
    glow(placed(reach, 0, 0.38 * set.step, 1.4 * radius), shadow, 0.44),
  );
  for (let hair = 0; hair < 24 * fuzz * Math.sqrt(set.float) * fineness; hair++) {
    const [x, y] = [random(-1, 1) * reach, random(-1.2, 1.2) * radius];
    const [dx, dy, curl] = [random(-0.3, 0.3) * set.step, random(-0.4, 0.4) * radius, random(-0.16, 0.16) * radius];
    const points = [x - dx, y - dy, x - dx / 3, y - dy / 3 + curl, x + dx / 3, y + dy / 3 + curl, x + dx, y + dy];
    marks.push(line(points, 0.45 * fineness, lit(blend(colour, WHITE, 0.1), random(0.8, 1.15)), random(0.3, 0.7)));
  }
  return { marks, reach: [1.1 * reach + 0.32 * set.step, 1.78 * radius] };
}
