import type { Point } from '../../../../basics/math/affine';
import { smoothstep } from '../../../../basics/math/scalar';
import { cloud } from '../sketch/grain';
import { arc, bell, flank, isLedge, joined, type Line, pointAt } from '../sketch/lines';
import type { Sketch } from '../sketch/Sketch';
import { contour } from './contour';
import { pine, shrub } from './trees';

export interface Boulder {
  readonly summit: Point;
  readonly drop: number;
  /** The angles of its two sides from the vertical. */
  readonly back: number;
  readonly face: number;
  /** The heading of the cuts that model it. */
  readonly cut: number;
  readonly tone: number;
}

/** The ink is blackest at the summit, and falls to a third at this distance from it. */
const BLACK_REACH = 430;
const NEXT_BOULDER_TIME = 0.16;

/** Broad cuts with the side of the brush: black where they land, and breaking to bare paper as they run dry. */
function hew(sketch: Sketch, { summit, drop, cut, tone }: Boulder, edge: Line, isCrest: boolean): void {
  const random = sketch.stream();
  const start = sketch.time + (isCrest ? 0.05 : 0.17);
  const long = Math.max(1, drop / 420);
  const thirst = 0.3 * (0.5 - sketch.settings.wetness);
  for (let index = 0, count = 0; index < edge.length; index += Math.floor(random(4, 11)), count++) {
    const [x, y] = edge[index];
    const away = Math.hypot(x - summit[0] - 30, 0.9 * (y - summit[1]));
    const black = tone * Math.exp(-away / BLACK_REACH) * (isCrest ? 1 : 0.75);
    const heading = cut * (1 - smoothstep(-80, 160, x - summit[0])) + 0.14 * bell(random);
    const broad = { coat: 'wash', radius: random(20, 44), inside: true } as const;
    sketch.time = start + 0.1 + 0.0004 * away;
    // Flooded and half-dry strokes take turns, so that every seed gets its black.
    if (isCrest && count % 3 === 0) {
      const flood = { ink: random(0.7, 1.15) * black, bleed: 0.3 * broad.radius };
      sketch.stroke(arc([x, y - 10], heading, random(60, 150), -0.6 * cut), { ...broad, ...flood });
    } else if (isCrest || count % 3 === 0) {
      const halfDry = { chop: 0.3, load: 0.6, rim: 0.4, dry: [0.12 + thirst, 0.9], swell: 0.2, taper: 0.35 } as const;
      const path = arc([x, y - 20], heading, random(130, 280) * long, -0.6 * cut);
      sketch.stroke(path, { ...broad, ...halfDry, ink: random(0.2, 0.8) * black });
    }
    if (random() > black + 0.1) continue;
    sketch.time -= 0.1;
    const axe = { radius: random(8, 24), ink: random(0.8, 1.7) * Math.sqrt(black), chop: 0.6 * bell(random) - 0.5 };
    const drag = { load: 0.45, dry: [random(0.1, 0.4) + thirst, 0.95], swell: 0.2, taper: 0.45 } as const;
    const path = arc([x, y - 5], heading, random(60, 200) * long, -0.5 * cut);
    sketch.stroke(path, { coat: 'line', inside: true, ...axe, ...drag });
  }
}

/** Paints a near rock, the one black of a picture. Returns its back, from the summit down. */
export function paintBoulder(sketch: Sketch, boulder: Boulder): Line {
  const [random, growth] = [sketch.stream(), sketch.stream()];
  const { summit, drop, tone } = boulder;
  const start = sketch.time;
  const back = flank(random, summit, {
    side: -1,
    drop: 1.2 * drop,
    spread: boulder.back,
    step: 70,
    kink: 0.8,
    crown: 0.8,
  });
  const face = flank(random, summit, {
    side: 1,
    drop: 1.2 * drop,
    spread: boulder.face,
    step: 55,
    kink: Math.min(1.3, 0.75 + boulder.face),
    crown: 1,
  });
  const crest = joined(back, face);
  const mist = sketch.body(crest, { drop, fades: 0.62 }, { tone: 0.065, mottle: 0.6, pool: 1 });

  hew(sketch, boulder, crest, true);
  for (let below = random(60, 90); below < 0.6 * drop; below += random(190, 260)) {
    const [x, y] = face.find((point) => point[1] > summit[1] + below) ?? summit;
    const fracture = flank(random, [x - random(40, 90), y], { side: -1, drop: 200, spread: 1, step: 50, kink: 0.7 });
    sketch.time = start;
    hew(sketch, boulder, fracture.slice(0, 75), false);
  }
  for (const side of [back, face].map((line) => mist.above(line, 0.35))) {
    sketch.time = start;
    contour(sketch, sketch.stream(), side, 3.6, 1.6 * tone);
    sketch.time = start + 0.25;
    // One flood ignores the outline.
    const [x, y] = pointAt([summit, ...side.slice(0, 45)], random(0.25, 1));
    sketch.stroke(arc([x, y + 12], boulder.cut, 60), {
      coat: 'wash',
      radius: random(14, 24),
      ink: 0.6 * tone,
      bleed: 8,
    });
    side.slice(0, 130).forEach((root, index) => {
      const lush = (0.4 * cloud(6 * index, x) + 0.1) * 2 * sketch.settings.trees;
      if (isLedge(side, index) && growth() < lush)
        shrub(sketch, growth, { root, height: growth(10, 28), ink: 1.3 * tone });
    });
  }
  sketch.time = start + NEXT_BOULDER_TIME;
  return back;
}

/** A host pine that leans out from the start of a ledge, and smaller, paler guests behind it. */
export function plantPines(sketch: Sketch, ledge: Line, height: number, lean: number): void {
  const random = sketch.stream();
  const places = [
    { back: 0, size: 1, leans: 1, needs: 0.05 },
    { back: 0.065, size: 0.62, leans: 0.15, needs: 0.3 },
    { back: 0.22, size: 0.4, leans: -0.25, needs: 0.45 },
    { back: 0.34, size: 0.7, leans: -0.1, needs: 0.7 },
    { back: 0.42, size: 0.45, leans: 0.2, needs: 0.85 },
  ];
  sketch.mist = undefined;
  const spacing = random(0.8, 1.5);
  for (const { back, size, leans } of places.filter(({ needs }) => sketch.settings.trees >= needs)) {
    const root = ledge[Math.min(ledge.length - 1, Math.round(back * height * spacing))];
    pine(sketch, random, {
      root,
      height: height * size * random(0.9, 1.1),
      lean: lean * leans,
      ink: 0.45 + 0.95 * size,
    });
  }
}
