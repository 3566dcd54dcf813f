import {
  compose,
  cornersOf,
  invert,
  overlaps,
  padRect,
  type Point,
  type Rect,
  transformRect,
  unionOf,
} from '../../basics/math/affine';
import type { Bakery } from '../../engine/baking/Bakery';
import { markRequest } from '../../engine/baking/requests';
import type { Mark } from '../../engine/marks/mark';
import { carriersOf } from '../../engine/painting/carriers';
import { mostExitReach } from '../../engine/painting/drawExit';
import { type GriddedScene, withGrid } from '../../engine/painting/sheetGrid';
import type { Piece } from '../../piece/schema';
import { placeShots } from '../../piece/timing';
import type { CelCorners } from '../../scene/blank';
import { frameScenes, timeSince } from '../../scene/frameScenes';
import { lineOf, type PlacedBeat } from '../../scene/placeShot';
import { metBy } from '../../scene/pools';
import { SceneNode } from '../../scene/SceneNode';
import type { Framing } from '../../scene/view';
import { mattedIn } from '../preflight/usedBeats';

/** More than the filters of a carried group and of the camera reach. */
const FILTER_PIXELS = 6;

/** By the ids of marks. */
export type Parked = ReadonlyMap<string, CelCorners>;

/** One frame of a shot. */
interface Sight {
  readonly shotTime: number;
  readonly scene: GriddedScene;
  /** The part of the sheet that it takes ink from. */
  readonly seen: Rect;
}

function sightsByShot(piece: Piece, framing: Framing, times: readonly number[]): Map<number, Sight[]> {
  const [shots, sights] = [placeShots(piece), new Map<number, Sight[]>()];
  for (const time of times) {
    const view = { ...framing, time, pass: 'paper' } as const;
    for (const scene of frameScenes(piece, view)) {
      const { shotIndex, camera } = scene;
      const pixel = (camera.view[2] - camera.view[0]) / framing.width;
      const [shotTime, seen] = [timeSince(shots[shotIndex].start, view), padRect(camera.view, FILTER_PIXELS * pixel)];
      if (!sights.has(shotIndex)) sights.set(shotIndex, []);
      sights.get(shotIndex)!.push({ shotTime, scene: withGrid(piece, scene, view), seen });
    }
  }
  return sights;
}

function exitReach(node?: SceneNode): number {
  return node ? (node.gone ? mostExitReach(node.beat) : 0) + exitReach(node.parent) : 0;
}

/** What shows through a matte may leave, and take the matte's shape along. */
function reachThroughMattes(marks: readonly PlacedBeat[]): number {
  const beats = marks
    .filter((mark) => mattedIn(mark).length)
    .flatMap((mark) => lineOf(mark).map(({ plan }) => plan.beat));
  return [...new Set(beats)].reduce((sum, beat) => sum + mostExitReach(beat), 0);
}

const footprintOf = (mark: Mark, { moment }: SceneNode): Rect[] =>
  mark.footprint(moment).map((rect) => transformRect(moment.toSheet, rect));

/** On the sheet, all the wet paper into which a mark's ink may have run or dripped. */
function runsOf({ placed, toSheet }: SceneNode, shotTime: number): Rect[] {
  const fromPool = placed.wet && compose(toSheet, invert(placed.wet.toPool));
  return metBy(placed, shotTime).map(({ wet }) => transformRect(fromPool!, wet!.reached));
}

/** Empty if it is on no cel. Undefined if what it takes of one changes, which a blank cannot stand for. */
function cornersOnCel(mark: Mark, nodes: readonly (readonly [SceneNode, Sight])[]): Point[] | undefined {
  const held = nodes.flatMap(([node, { scene }]) => {
    const carrier = carriersOf(scene).get(node.placed);
    return carrier ? node.at(node.age, { camera: scene.camera, held: carrier }) : [];
  });
  if (!held.length) return [];
  const boxes = held.map((node) => unionOf(footprintOf(mark, node)));
  if (!boxes[0].every(Number.isFinite) || new Set(boxes.map(String)).size > 1) return undefined;
  return cornersOf(boxes[0], invert(held[0].toSheet)).filter((_, corner) => corner % 2 === 0);
}

/** Undefined unless it can be left out of these frames. */
async function parkedCorners(
  placed: PlacedBeat,
  sights: readonly Sight[],
  margin: number,
  bakery: Pick<Bakery, 'bake'>,
): Promise<Point[] | undefined> {
  const reaches = (rects: readonly Rect[], node: SceneNode, { seen }: Sight): boolean =>
    rects.some((rect) => overlaps(padRect(rect, margin + exitReach(node)), seen));
  const nodes: [SceneNode, Sight][] = [];
  for (const sight of sights) {
    const node = new SceneNode(placed, sight.shotTime - placed.start, { camera: sight.scene.camera });
    if (!node.isShown) continue;
    if (reaches([node.bounds, ...runsOf(node, sight.shotTime)], node, sight)) return undefined;
    nodes.push([node, sight]);
  }
  if (!nodes.length) return [];
  // Bleed and spatter lie outside its box, and only its bake knows how far.
  const request = markRequest(placed.plan);
  const outcome = await bakery.bake(request);
  if ('error' in outcome) return undefined;
  const mark = request.gesture.createMark(outcome.baked);
  const isSeen = nodes.some(([node, sight]) => reaches(footprintOf(mark, node), node, sight));
  const corners = isSeen ? undefined : cornersOnCel(mark, nodes);
  mark.dispose();
  return corners;
}

/** The marks, of the shots that some frames show, whose ink lies outside every one of those frames. */
export async function parkedBeats(
  piece: Piece,
  framing: Framing,
  times: readonly number[],
  bakery: Pick<Bakery, 'bake'>,
): Promise<Parked> {
  const [parked, needed] = [new Map<string, CelCorners>(), new Set<string>()];
  for (const sights of sightsByShot(piece, framing, times).values()) {
    const marks = sights[0].scene.plan.beats;
    const matteMargin = reachThroughMattes(marks);
    for (const placed of marks) {
      const { id } = placed.plan.beat;
      if (needed.has(id)) continue;
      const corners = await parkedCorners(placed, sights, placed.matteRoot ? matteMargin : 0, bakery);
      if (corners) parked.set(id, { ...parked.get(id), ...(corners.length > 0 && { [placed.seed]: corners }) });
      else needed.add(id);
    }
  }
  return new Map([...parked].filter(([id]) => !needed.has(id)));
}
