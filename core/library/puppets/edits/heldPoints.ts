import type { Point } from '../../../basics/math/affine';
import { actsOn } from '../deform/bindMesh';
import { restLine, STEPS } from '../deform/centreLine';
import type { PartCut } from '../rig/cut';
import { isUnder } from '../rig/family';
import { apart } from '../rig/rigSpace';
import { type Rig, RIG_LIMITS, type Tail } from '../rig/schema';
import { tidyPixels } from './controlEdits';
import { type Artwork, hasInkAt, inkSamples } from './partsAt';

/** A part under fewer of a line's stations only touches it. */
const LEAST_STATIONS = 6;
/** Of a part's stretch of the line: where it is given points, if it has too few to keep that stretch in shape. */
const ADDED_AT = [0.25, 0.75];

interface HeldPoint {
  readonly at: Point;
  readonly station: number;
  /** The id of the part that it lies on, or nearest to. */
  readonly part: string;
}

/** Those that it names come first, and then the larger, so that an eye does not take the spine from a body. */
function bentCuts(rig: Rig, { cuts, pictures }: Artwork, tail: Tail): PartCut[] {
  const ranked = cuts
    .filter(({ id }) => actsOn(rig, tail, id))
    .map((cut) => ({
      cut,
      rank: tail.parts.findIndex((named) => isUnder(rig.parts, cut.id, [named])),
      area: inkSamples(cut, pictures).area,
    }));
  return ranked.sort((a, b) => a.rank - b.rank || b.area - a.area).map(({ cut }) => cut);
}

/** A tail's points from root to tip, with enough more that each part along it holds two. None if it lies on no part. */
export function heldPoints(rig: Rig, artwork: Artwork, tail: Tail): HeldPoint[] {
  const [cuts, { points }] = [bentCuts(rig, artwork, tail), restLine(tail)];
  const stations = Array.from({ length: STEPS + 1 }, (_, station): HeldPoint => {
    const at: Point = [tidyPixels(points[2 * station]), tidyPixels(points[2 * station + 1])];
    return { at, station, part: cuts.find((cut) => hasInkAt(cut, artwork.pictures, at))?.id ?? '' };
  });
  const stretches = cuts
    .map(({ id }) => stations.filter(({ part }) => part === id))
    .filter(({ length }) => length >= LEAST_STATIONS);
  if (!stretches.length) return [];
  const nearest = (among: HeldPoint[], to: Point): HeldPoint =>
    among.reduce((a, b) => (apart(b.at, to) < apart(a.at, to) ? b : a));
  let passed = 0;
  const own = tail.line.map((at) => {
    passed = nearest(stations.slice(passed), at).station;
    return { at, station: passed, part: nearest(stretches.flat(), at).part };
  });
  const added = stretches
    .filter(([{ part }]) => own.filter((point) => point.part === part).length < ADDED_AT.length)
    .flatMap((stretch) => ADDED_AT.map((share) => stretch[Math.floor(share * stretch.length)]));
  const all = [...own, ...added].sort((a, b) => a.station - b.station);
  return all.length > RIG_LIMITS.tailPoints ? own : all;
}
