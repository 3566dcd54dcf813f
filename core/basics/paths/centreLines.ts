import type { Point } from '../math/affine';
import { length } from '../math/scalar';

/** A twig shorter than this many widths of a limb comes from a corner, and is no limb itself. */
const TWIG = 1.1;
/** At a fork the pen goes on only if the cosine of its turn is at least this. */
const STRAIGHT_ON = 0.6;

/** Pixels, in order. */
type Branch = number[];

/** Wears a shape down to lines one pixel wide, in place, by Guo and Hall's rule. Gives the pixels that are left. */
function thin(mask: Uint8Array, width: number, pixels: number[]): number[] {
  for (let pass = 0, idle = 0; idle < 2; pass++) {
    const way = pass % 2 ? -1 : 1;
    const worn = pixels.filter((at) => {
      const [n, e, s, w] = [mask[at - way * width], mask[at + way], mask[at + way * width], mask[at - way]];
      if (n & e & s & w) return false;
      const [ne, se] = [mask[at - way * (width - 1)], mask[at + way * (width + 1)]];
      const [sw, nw] = [mask[at + way * (width - 1)], mask[at - way * (width + 1)]];
      const pieces = (~n & (ne | e)) + (~e & (se | s)) + (~s & (sw | w)) + (~w & (nw | n));
      const company = Math.min((nw | n) + (ne | e) + (se | s) + (sw | w), (n | ne) + (e | se) + (s | sw) + (w | nw));
      return pieces === 1 && company >= 2 && company <= 3 && !((n | ne | ~se) & e);
    });
    for (const at of worn) mask[at] = 0;
    pixels = pixels.filter((at) => mask[at]);
    idle = worn.length ? 0 : idle + 1;
  }
  return pixels;
}

/** The runs between ends and forks, then the rings, which have neither. A lone pixel is a branch too. */
function branchesOf(mask: Uint8Array, width: number, pixels: readonly number[]): Branch[] {
  const neighbours = (at: number): number[] =>
    [
      ...[-1, width, 1, -width],
      // A slanting step counts only where there is no way round by its corner.
      ...[-1, 1].flatMap((x) => [width, -width].flatMap((y) => (mask[at + x] || mask[at + y] ? [] : x + y))),
    ].flatMap((step) => (mask[at + step] ? at + step : []));
  const links = new Map(pixels.map((at) => [at, neighbours(at)]));
  const nodes = new Set(pixels.filter((at) => links.get(at)!.length !== 2));
  const branches = pixels.filter((at) => !links.get(at)!.length).map((at) => [at]);
  for (const start of [...nodes, ...pixels]) {
    while (links.get(start)!.length) {
      const branch = [start];
      for (let at = start; links.get(at)!.length && (branch.length === 1 || !nodes.has(at)); branch.push(at)) {
        const next = links.get(at)!.shift()!;
        links.get(next)!.splice(links.get(next)!.indexOf(at), 1);
        at = next;
      }
      branches.push(branch);
    }
  }
  return branches;
}

/** Each branch under both of its ends, running away from that end. */
function byEnd(branches: readonly Branch[]): Map<number, { branch: Branch; outward: Branch }[]> {
  const ends: ReturnType<typeof byEnd> = new Map();
  for (const branch of branches) {
    for (const outward of [branch, branch.toReversed()])
      ends.set(outward[0], [...(ends.get(outward[0]) ?? []), { branch, outward }]);
  }
  return ends;
}

/**
 * The lines that a pen would take to draw a shape of even limbs, such as lettering, and the width of those limbs.
 * `mask` holds 0 and 1, is empty round its edge, and is used up.
 */
export function centreLines(mask: Uint8Array, width: number): { lines: Point[][]; thickness: number } {
  const filled: number[] = [];
  mask.forEach((isFilled, at) => isFilled && filled.push(at));
  const spine = thin(mask, width, filled);
  const thickness = filled.length / spine.length;
  const pointOf = (at: number): Point => [(at % width) + 0.5, Math.floor(at / width) + 0.5];

  const all = branchesOf(mask, width, spine);
  const forks = byEnd(all);
  const isFree = (end: number): boolean => forks.get(end)!.length === 1;
  const isTwig = (branch: Branch): boolean =>
    branch.length < TWIG * thickness && isFree(branch[0]) !== isFree(branch.at(-1)!);
  // Where all that meet are twigs, they are a dot, which must stay.
  const isInDot = (branch: Branch): boolean =>
    [branch[0], branch.at(-1)!].some(
      (end) =>
        !isFree(end) && forks.get(end)!.every((each) => isTwig(each.branch)) && forks.get(end)![0].branch === branch,
    );
  const left = new Set(all.filter((branch) => !isTwig(branch) || isInDot(branch)));
  const ends = byEnd([...left]);

  const heading = (branch: Branch): Point => {
    const [[x, y], [toX, toY]] = [branch[0], branch[Math.min(branch.length - 1, Math.ceil(2 * thickness))]].map(
      pointOf,
    );
    const span = length(toX - x, toY - y) || 1;
    return [(toX - x) / span, (toY - y) / span];
  };
  const onward = (stroke: Branch): Branch | undefined => {
    const [ways, [backX, backY]] = [ends.get(stroke.at(-1)!)!, heading(stroke.toReversed())];
    const straightness = ({ outward }: (typeof ways)[number]): number =>
      -backX * heading(outward)[0] - backY * heading(outward)[1];
    const [best] = ways.filter(({ branch }) => left.has(branch)).sort((a, b) => straightness(b) - straightness(a));
    if (!best || (ways.length > 2 && straightness(best) < STRAIGHT_ON)) return undefined;
    left.delete(best.branch);
    return best.outward;
  };
  // A hand starts at a free end if there is one, and toward the top left.
  const rank = (end: number): number =>
    pointOf(end)[1] + pointOf(end)[0] / 2 + (ends.get(end)!.length > 1 ? mask.length : 0);
  const strokes: Branch[] = [];
  for (const start of [...ends.keys()].sort((a, b) => rank(a) - rank(b))) {
    for (const { branch, outward } of ends.get(start)!) {
      if (!left.delete(branch)) continue;
      let stroke = outward;
      for (let next = onward(stroke); next; next = onward(stroke)) stroke = stroke.concat(next.slice(1));
      const isLink =
        stroke.length < thickness / 2 && [stroke[0], stroke.at(-1)!].every((end) => ends.get(end)!.length > 2);
      if (!isLink) strokes.push(stroke);
    }
  }
  return { lines: strokes.map((stroke) => stroke.map(pointOf)), thickness };
}
