import { type Affine, compose, IDENTITY, placement, type Point } from '../basics/math/affine';
import { createRandom, hashSeed, scatterOf } from '../basics/math/random';
import { frameExtent } from '../basics/math/sheetSpace';
import type { PathValue } from '../basics/params/spec';
import type { GroupSpecs } from '../piece/groupParams';
import type { BeatFacts } from './behaviour';
import type { Course } from './Course';

/** What copies lie along until a path is drawn. */
export const ARCH: PathValue = [
  [0, 0],
  [0.2, -0.14],
  [0.4, 0],
];

/** Steps of the R2 sequence, which covers a field evenly however many points it has. */
const EVEN_STEPS = [0.7548776662466927, 0.5698402909980532];
/** At full irregularity: doublings of size, radians, and the share of the distance to a neighbour. */
const MOST_IRREGULAR = { size: 1, turn: 1, place: 0.6 };

type Facts = BeatFacts<GroupSpecs>;

/** Where a copy lies from the first, how far it is turned, and about how far its neighbours are. */
function regularPlace({ params, aspect, seed }: Facts, copy: number, course?: Course): [Point, number, number] {
  const [width, height] = frameExtent(aspect);
  if (params.repeat === 'row') {
    const [x, y] = [params.stepX * width, params.stepY * height];
    return [[copy * x, copy * y], 0, Math.hypot(x, y)];
  }
  if (params.repeat === 'path') {
    if (!course) return [[0, 0], 0, 0];
    const step = 1 / (params.copies - (course.isClosed ? 0 : 1));
    const [first, next, here] = [0, step, copy * step].map((share) => course.pointAt(share));
    const turn = params.facesPath ? course.turnAt(copy * step) : 0;
    return [[here[0] - first[0], here[1] - first[1]], turn, Math.hypot(next[0] - first[0], next[1] - first[1])];
  }
  // The first lies in the middle, and the seed picks which way the others go from it.
  const [across, down] = scatterOf(seed).map((chance, axis) => {
    return Math.sign(chance - 0.5) * (((0.5 + copy * EVEN_STEPS[axis]) % 1) - 0.5);
  });
  const [wide, tall] = [params.fieldX * width, params.fieldY * height];
  return [[across * wide, down * tall], 0, Math.sqrt((wide * tall) / params.copies)];
}

/** Moves what a group holds, whose middle is `centre`, to one of its copies. The first stays as it was painted. */
export function copyPlace(group: Facts, copy: number, centre: Point, course?: Course): Affine {
  if (!copy) return IDENTITY;
  const [[x, y], turn, spacing] = regularPlace(group, copy, course);
  const random = createRandom(hashSeed(group.seed, copy));
  const stray = (most: number): number => most * group.params.irregularity * random(-1, 1);
  const [strayX, strayY] = [0, 1].map(() => stray(MOST_IRREGULAR.place * spacing));
  const [size, strayTurn] = [2 ** stray(MOST_IRREGULAR.size), stray(MOST_IRREGULAR.turn)];
  const placed = placement(centre[0] + x + strayX, centre[1] + y + strayY, size, turn + strayTurn);
  return compose(placed, placement(-centre[0], -centre[1]));
}
