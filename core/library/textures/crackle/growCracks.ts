import type { Random } from '../../../basics/math/random';
import { clamp, length, mix, TAU, wrapAngle } from '../../../basics/math/scalar';
import { Walker } from '../../../materials/brush/Walker';
import type { Size } from '../drawing/Drawing';
import { tileNoise } from '../drawing/noise';
import { scatter } from '../drawing/scatter';
import { nearestOffset, squaresIn } from '../drawing/world';
import type { TextureInput } from '../texture';
import { type Node, Nodes } from './Nodes';
import type { CrackleSpecs } from './params';

export const MAX_NODES = 10_000;
/** No crack starts so near the limit that it could not finish. */
const SPARE_NODES = 150;
const SOURCES = [20, 31] as const;
/** In steps. The first cracks run far before any other is there to stop them. */
const SOURCE_DELAY = 2;
const STEP = 6;
/** The radius of the largest bare patch that the sources leave, about. */
const WIDEST_CELL = 85;
const SHRINKAGE = 0.8;

export interface Crack {
  readonly walker: Walker;
  /** One for each of the walker's points. */
  readonly nodes: Node[];
  /** 0 from a source, 1 for a branch, 2 in the fine network. */
  readonly rank: number;
  /** How much glaze it relieved, from 0 to 1. The first cracks open widest. */
  readonly strain: number;
  readonly start: number;
  end: number;
}

interface Tip extends Crack {
  /** Radians a step. */
  readonly curl: number;
}

/** Each source is the farthest of a few tries from those before it. */
function placeSources(random: Random, world: Size): Node[] {
  const sources: Node[] = [];
  const room = ({ x, y }: Node): number =>
    Math.min(
      ...sources.map((other) =>
        length(nearestOffset(other.x - x, world.width), nearestOffset(other.y - y, world.height)),
      ),
    );
  for (let left = Math.floor(random(...SOURCES)); left > 0; left--) {
    const time = sources.length * SOURCE_DELAY;
    const tries = Array.from({ length: 4 }, () => ({ x: random(0, world.width), y: random(0, world.height), time }));
    sources.push(tries.reduce((best, next) => (room(next) > room(best) ? next : best)));
  }
  return sources;
}

/** The cracks in the order that they opened. Their times are in steps of growth. */
export function growCracks({ params, world, stream }: TextureInput<CrackleSpecs>): Crack[] {
  const random = stream('cracks');
  const nodes = new Nodes(world);
  const cracks: Tip[] = [];
  /** The heading at which a crack ran into each node. */
  const joins = new Map<Node, number>();
  const step = STEP * Math.sqrt(squaresIn(world));
  const gait = { turn: 0.42 * params.irregularity, stride: 55, tremor: 0.9 * Math.sqrt(params.irregularity) };

  function open(from: Node, time: number, heading: number, rank: number, strain: number): Tip {
    const curl = (random(-1, 1) * params.irregularity * step) / mix(70, 170, strain);
    const tip = {
      walker: new Walker(random, gait, from.x, from.y, heading),
      nodes: [from],
      rank,
      strain,
      curl,
      start: time,
      end: time,
    };
    cracks.push(tip);
    return tip;
  }

  /** A crack turns to meet another squarely, since that is the only way the glaze is still pulling. */
  function advance(tip: Tip): boolean {
    const { walker } = tip;
    const joinedFrom = joins.get(tip.nodes.at(-1)!);
    // Two cracks that meet head on become one.
    const isMet = tip.nodes.length > 1 && joinedFrom !== undefined && Math.cos(joinedFrom - walker.heading) < 0;
    if (isMet || nodes.count >= MAX_NODES) return false;
    const sense = step * mix(2.2, 7, tip.strain);
    const met = nodes.nearest(walker.x, walker.y, sense, Math.cos(walker.heading), Math.sin(walker.heading));
    tip.end++;
    if (met && met.distance < 1.4 * step) {
      walker.moveTo(walker.x + met.dx, walker.y + met.dy);
      tip.nodes.push(met.node);
      joins.set(met.node, walker.heading);
      return false;
    }
    const isOncoming = met && tip.rank === 0 && tip.end - met.node.time < 3;
    const tightest = mix(0.3, 0.13, tip.strain);
    const pull = met ? wrapAngle(Math.atan2(met.dy, met.dx) - walker.heading) * (1 - met.distance / sense) : 0;
    walker.steer(tip.curl + clamp(pull * (isOncoming ? 0.8 : mix(0.4, 0.2, tip.strain)), -tightest, tightest));
    walker.walk(step);
    tip.nodes.push(nodes.add(walker.x, walker.y, tip.end));
    return true;
  }

  const sources = placeSources(random, world);
  for (let time = 0, tips: Tip[] = []; tips.length || sources.length; time++) {
    if (sources.length && sources[0].time <= time) {
      const { x, y } = sources.shift()!;
      // A source relieves the glaze best by running straight at the nearest crack.
      const near = nodes.nearest(x, y, 2 * WIDEST_CELL);
      const heading = near ? Math.atan2(near.dy, near.dx) : random(0, TAU);
      const [arms, strain] = [random() < 0.42 ? 3 : 2, random(0.85, 1) - time / 200];
      const source = nodes.add(x, y, time);
      for (let arm = 0; arm < arms; arm++)
        tips.push(open(source, time, heading + (arm * TAU) / arms + (arms - 2) * random(-0.3, 0.3), 0, strain));
    }
    tips = tips.filter(advance);
  }

  // Wherever a patch is still too wide, a branch leaves the nearest crack and splits it the short way.
  const tightness = tileNoise(random, world, 230);
  let clock = 45;
  function split(from: number, to: number, rank: number): void {
    for (let clear = from; ; clear = Math.max(to, clear * SHRINKAGE)) {
      scatter(random, world, 0.45e6 / clear ** 2, (x, y) => {
        const wanted = clear * (1 + 0.5 * params.irregularity * tightness(x, y));
        if (nodes.count > MAX_NODES - SPARE_NODES || nodes.nearest(x, y, wanted)) return [];
        const parent = nodes.nearest(x, y, 2.5 * wanted);
        if (!parent) return [];
        const time = Math.max(parent.node.time, clock + random(0, 14));
        const tip = open(parent.node, time, Math.atan2(-parent.dy, -parent.dx), rank, Math.min(1, clear / WIDEST_CELL));
        while (advance(tip));
        return [];
      });
      clock += 8;
      if (clear === to) return;
    }
  }
  const cell = 62 * 0.33 ** params.density;
  split(WIDEST_CELL * Math.sqrt(Math.max(1, squaresIn(world))), cell, 1);
  if (params.fine) split(cell * SHRINKAGE, Math.max(1.7 * step, cell * mix(0.75, 0.2, Math.sqrt(params.fine))), 2);
  return cracks.filter(({ walker }) => walker.pressures.length > 1);
}
