// Controls as a hand draws them: what they move, and what carries them, is read from the drawing beneath.
import type { Point } from '../../../basics/math/affine';
import { fewestPoints } from '../../../basics/paths/fewest';
import { nearestOn } from '../../../basics/paths/nearestOn';
import { lineLength, resample } from '../../../basics/paths/polylines';
import type { PartCut } from '../rig/cut';
import { isUnder, lineage } from '../rig/family';
import { apart } from '../rig/rigSpace';
import type { Bone, Dab, Part, Rig, SoftBrush } from '../rig/schema';
import { addBone, addBrush, addDabs, addTail, updateBrush } from './controlEdits';
import { type Artwork, hasInkAt, inkSamples, partsAlong, partsAt, runsAlong, shareOf } from './partsAt';

/** A tail takes each part that is on top for this much of it. */
const TAIL_SHARE = 0.25;
/** A part lies on another that is under this much of it. */
const LYING_ON = 0.5;
/** A part under this share of another's area, that touches no part more, is a trimming of it: its hair, its whisker. */
const TRIMMING = 1 / 3;
/** A hand may be this much larger than the wrist that it hangs from. */
const HANGING = 2;
const STROKE_SAMPLES = 200;
/** Of its length: how far a tail's line may pass from the stroke. A hand trembles more than it means to. */
const TAIL_TOLERANCE = 0.015;

interface Laying {
  readonly name: string;
  /** The part that the user has chosen, which is taken even from beneath others. */
  readonly preferred?: string;
}

/** The parts that are on top somewhere along a line, with their shares of it, greatest first. */
function topmostAlong(stacks: readonly string[][]): { id: string; share: number }[] {
  const tops = stacks.flatMap((stack) => stack.slice(0, 1));
  const shares = [...new Set(tops)].map((id) => ({ id, share: shareOf(tops, (top) => top === id) }));
  return shares.sort((a, b) => b.share - a.share);
}

/** The parts that nothing moves yet, and that lie on a part or hang from it at `tip`: its eyes, its hand. */
function ridersOf(rig: Rig, { cuts, pictures }: Artwork, id: string, tip: Point): Part[] {
  const [host, hostCut] = [rig.parts.find((part) => part.id === id), cuts.find((cut) => cut.id === id)];
  if (!host || !hostCut) return [];
  const hostArea = inkSamples(hostCut, pictures).area;
  return rig.parts.filter((part) => {
    const cut = cuts.find((other) => other.id === part.id);
    const isLoose = (!part.parent || part.parent === host.parent) && !rig.bones.some((bone) => bone.part === part.id);
    if (!cut || !isLoose || isUnder(rig.parts, id, [part.id])) return false;
    const { points, area } = inkSamples(cut, pictures);
    const overlap = shareOf(points, (point) => hasInkAt(hostCut, pictures, point));
    const liesOn = cuts.indexOf(cut) > cuts.indexOf(hostCut) && overlap >= LYING_ON;
    const holdsMore = (other: PartCut): boolean =>
      other !== cut && shareOf(points, (point) => hasInkAt(other, pictures, point)) > overlap;
    const isTrimming = area < TRIMMING * hostArea && !cuts.some(holdsMore);
    const hangs = area < HANGING * hostArea && hasInkAt(cut, pictures, tip);
    return (liesOn && area < hostArea) || (overlap > 0 && (isTrimming || hangs));
  });
}

/** Of the bones that move a part, or whatever lies under its pivot, the nearest to that pivot. */
function carrierOf(rig: Rig, artwork: Artwork, pivot: Point, part: string | undefined): Bone | undefined {
  const kin = [part, ...partsAt(artwork, pivot)].flatMap((id) => lineage(rig.parts, id)).map(({ id }) => id);
  const distance = ({ from, to }: Bone): number => nearestOn([from, to], pivot).distance;
  const carriers = rig.bones.filter((bone) => !bone.part || kin.includes(bone.part));
  return carriers.sort((a, b) => distance(a) - distance(b)).at(0);
}

/**
 * Adds a bone. The first carries the whole figure. Each later one moves the part that it lies on, with that part's
 * riders, unless it only carries on along the part that its parent lies on.
 */
export function layBone(rig: Rig, artwork: Artwork, laying: Laying & Pick<Bone, 'from' | 'to' | 'parent'>): Rig {
  const { from, to, name, preferred } = laying;
  const stacks = partsAlong(artwork, [from, to]);
  const beneath = runsAlong(stacks, preferred) ? preferred : topmostAlong(stacks).at(0)?.id;
  const parent = rig.bones.find(({ id }) => id === laying.parent) ?? carrierOf(rig, artwork, from, beneath);
  const carriesOn = !beneath || (parent && runsAlong(partsAlong(artwork, [parent.from, parent.to]), beneath));
  const part = carriesOn || !rig.bones.length ? parent?.part : beneath;
  const boned = addBone(rig, { name, from, to, parent: parent?.id, part });
  if (boned === rig || !part) return boned;
  const riders = ridersOf(rig, artwork, part, to);
  return { ...boned, parts: rig.parts.map((other) => (riders.includes(other) ? { ...other, parent: part } : other)) };
}

/** Adds a tail along a stroke from root to tip, for the parts that the stroke runs over and their riders. */
export function layTail(rig: Rig, artwork: Artwork, { stroke, name, preferred }: Laying & { stroke: Point[] }): Rig {
  const length = lineLength(stroke);
  if (!length) return rig;
  const line = fewestPoints(resample(stroke, length / STROKE_SAMPLES), TAIL_TOLERANCE * length);
  const stacks = partsAlong(artwork, stroke);
  const tops = topmostAlong(stacks).filter(({ share }, rank) => !rank || share >= TAIL_SHARE);
  const own = runsAlong(stacks, preferred) ? [preferred!] : tops.map(({ id }) => id);
  const tip = stroke[stroke.length - 1];
  const riders = own.flatMap((id) => ridersOf(rig, artwork, id, tip)).map(({ id }) => id);
  const parts = new Set([...own, ...(stacks.findLast((stack) => stack.length)?.slice(0, 1) ?? []), ...riders]);
  return addTail(rig, { name, parts: [...parts], line: line.map(([x, y]) => [x, y]) });
}

function addPainted(rig: Rig, { name, parts, dabs, root }: Omit<SoftBrush, 'id'>): Rig {
  const added = addBrush(rig, { name, parts });
  if (added === rig) return rig;
  const { id } = added.brushes[added.brushes.length - 1];
  return updateBrush(addDabs(added, id, dabs), id, { root });
}

/** Adds a brush for the part that its first stroke lies on. A stroke of some length is pinned where it began. */
export function layBrush(rig: Rig, artwork: Artwork, { dabs, name, preferred }: Laying & { dabs: Dab[] }): Rig {
  const stroke = dabs.map(({ at }) => at);
  const [from] = stroke;
  const reach = (point: Point): number => apart(from, point);
  const to = stroke.reduce((a, b) => (reach(b) > reach(a) ? b : a));
  const stacks = partsAlong(artwork, stroke);
  const part = stacks.some((stack) => stack.includes(preferred ?? '')) ? preferred : topmostAlong(stacks).at(0)?.id;
  const parts = part ? [part, ...ridersOf(rig, artwork, part, to).map(({ id }) => id)] : [];
  return addPainted(rig, {
    name,
    parts,
    dabs,
    root: reach(to) > Math.min(...dabs[0].radii) / 2 ? { from, to } : undefined,
  });
}

/** Adds a brush that covers its parts, pinned at `from` and free at `to`. */
export function layWholeBrush(rig: Rig, brush: Pick<SoftBrush, 'name' | 'parts'>, from: Point, to: Point): Rig {
  const radius = 4 * lineLength([from, to]);
  const dab: Dab = { at: to, radii: [radius, radius], turn: 0, weight: 1, hardness: 0.5 };
  return addPainted(rig, { ...brush, dabs: [dab], root: { from, to } });
}
