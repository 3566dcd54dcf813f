import type { Point } from '../../../../basics/math/affine';
import { arc, bell, type Line, pointAt, RIGHT } from '../sketch/lines';
import type { StrokeStyle, Sketch } from '../sketch/Sketch';

export interface Splash {
  readonly summit: Point;
  readonly drop: number;
  readonly tone: number;
  /** The angle of its back from the vertical. */
  readonly slant: number;
  /** Whether a shoulder and a ledge stand out from it. */
  readonly hasSpurs: boolean;
}

/** Its width is against the mountain's drop, and it `dries` to that thirst by its tail. */
type Pull = Omit<StrokeStyle, 'radius' | 'dry'> & { readonly width: number; readonly dries: number };

const PULLS = {
  back: { coat: 'line', width: 0.14, ink: 0.3, load: -0.85, dries: 0.9 },
  face: { coat: 'line', width: 0.09, ink: 1.1, load: 0.5, dries: 1.05, chop: -0.9, melt: 0.2 },
  body: { coat: 'wash', width: 0.15, ink: 0.2, load: 0.5, dries: 0.7 },
  shoulder: { coat: 'line', width: 0.1, ink: 0.42, load: -0.8, dries: 1 },
  fold: { coat: 'wash', width: 0.075, ink: 0.45, load: 0.6, dries: 0.9 },
  ledge: { coat: 'wash', width: 0.1, ink: 0.34, load: 0.7, dries: 0.95 },
} satisfies Record<string, Pull>;

const STROKE_TIME = 0.13;

/** Ink shaken from the brush as it turns: a few drops, and finer ones further out. */
function spatter(sketch: Sketch, from: Point, reach: number, ink: number): void {
  const random = sketch.stream();
  const heading = random(1.2, 1.9);
  for (let drop = 0; drop < 14; drop++) {
    const flown = random() ** 2;
    const [, at] = arc(from, heading + 0.22 * bell(random), reach * (0.22 + 0.8 * flown), 0, 1);
    const radius = 0.8 + 5 * (1 - flown) * random() ** 3;
    sketch.dab(at, radius, { coat: 'line', radius, ink, taper: 0, bleed: 0.15 * radius }, heading);
  }
}

/** Black dropped into the wet, and a few dots on top of it. */
function dropBlack(sketch: Sketch, [x, y]: Point, radius: number, tone: number): void {
  const [random, growth] = [sketch.stream(), sketch.stream()];
  const { wetness, trees } = sketch.settings;
  const bloom = { radius, ink: tone * random(0.5, 0.9), bleed: radius * (0.3 + 0.6 * wetness) };
  sketch.stroke(arc([x, y + 0.5 * radius], -0.3, 1.8 * radius, 0.4 * bell(random)), { coat: 'wash', ...bloom });
  for (let dot = 0; dot < 16 * trees; dot++) {
    const size = 1.5 + radius * growth(0.03, 0.14);
    const at: Point = [x + 0.45 * radius * bell(growth), y + radius * growth(-0.15, 0.5)];
    const brush = { radius: size, ink: tone * growth(0.5, 1.5), bleed: size * growth(0.05, 0.4) };
    sketch.dab(at, size * growth(1.5, 3), { coat: 'dots', ...brush }, RIGHT + 0.3 * bell(growth));
  }
}

/** A mountain in broken ink: a few pulls with the side of a broad brush, one of them black, then water. */
export function paintSplash(sketch: Sketch, { summit, drop, tone, slant, hasSpurs }: Splash): void {
  const random = sketch.stream();
  const thirst = 0.3 * (0.5 - sketch.settings.wetness);
  const from = (across: number, down: number): Point => [summit[0] + across * drop, summit[1] + down * drop];
  const pull = (
    start: Point,
    heading: number,
    reach: number,
    bend: number,
    { width, ink, dries, ...rest }: Pull,
  ): Line => {
    const line = arc(start, heading, reach * drop, bend, 14);
    const brush = { radius: width * drop, ink: ink * tone, dry: [0.13 + thirst, dries] } as const;
    sketch.stroke(line, { chop: 0.6, rim: 0.5, melt: 0.5, swell: 0.24, taper: 0.3, ...brush, ...rest });
    sketch.time += STROKE_TIME;
    return line;
  };
  sketch.mist = undefined;

  const back = pull(
    from(0.04, 0),
    -slant,
    random(0.8, 0.95) + 0.6 * Math.max(0, slant - 0.7),
    0.25 * bell(random),
    PULLS.back,
  );
  const face = pull(from(0.05, -0.03), slant * random(0.2, 0.6), random(0.7, 0.9), -random(0.1, 0.4), PULLS.face);
  pull(from(0.03, 0.08), -0.3 * slant, random(0.6, 0.8), -0.3, PULLS.body);
  dropBlack(sketch, from(-0.01, 0.02), 0.095 * drop, tone);
  if (hasSpurs) {
    spatter(sketch, pointAt(face, 0.25), 0.4 * drop, 1.2 * tone);
    const [x, y] = pointAt(back, random(0.65, 0.85));
    const knee: Point = [x - 0.05 * drop, y - 0.1 * drop];
    const shoulder = pull(knee, -random(0.7, 0.95), random(0.5, 0.7), -random(0.1, 0.45), PULLS.shoulder);
    pull(knee, random(0.1, 0.5), random(0.35, 0.5), -0.4, PULLS.fold);
    dropBlack(sketch, shoulder[1], 0.06 * drop, tone);
    const ledge = from(random(0.16, 0.2), random(0.16, 0.3));
    pull(ledge, random(0.12, 0.4), random(0.55, 0.7), 0.3 * bell(random), PULLS.ledge);
    dropBlack(sketch, ledge, 0.065 * drop, tone);
  }
  const water = {
    coat: 'wash',
    radius: 0.19 * drop,
    ink: 0.13 * tone,
    bleed: 0.05 * drop,
    melt: 1,
    taper: 0.5,
  } as const;
  sketch.stroke(arc(from(0.04, 0.3), -0.4 * slant, 0.7 * drop, -0.3), water);
  sketch.stroke(arc(from(-0.1, 0.5), -1.05, 0.8 * drop, -0.4), { ...water, radius: 0.14 * drop, load: -0.3 });
}
