// Soft brushes add up on the rest pose, tails bend the result, and bones carry it.
import { length } from '../../../basics/math/scalar';
import type { PartMesh } from '../mesh/PartMesh';
import type { Pose } from '../rig/pose';
import type { Rig, Tail } from '../rig/schema';
import { type Binding, bindMesh } from './bindMesh';
import { type PosedLine, poseLine, restLine, STEPS } from './centreLine';
import { type BoneMotion, poseBones, shiftOf } from './poseBones';

/** The inner side of a bend reaches no further than this share of the way to the bend's centre. */
const MOST_INWARD = 0.8;

function applyBrushes(points: Float32Array, { brushes }: Binding, pose: Pose): void {
  for (const { id, weights } of brushes) {
    const [dx, dy] = shiftOf(pose, id).map((shift) => shift * pose.amplitude);
    if (!dx && !dy) continue;
    for (let vertex = 0; vertex < weights.length; vertex++) {
      points[2 * vertex] += weights[vertex] * dx;
      points[2 * vertex + 1] += weights[vertex] * dy;
    }
  }
}

/** An offset from the line, drawn in so that it stays short of the centre of curvature. It is unchanged at rest. */
function narrowed(offset: number, restCurvature: number, tightness: number): number {
  const inward = offset * restCurvature;
  return offset / (length(Math.max(0, 1 - inward), (offset * tightness) / MOST_INWARD) + Math.min(1, inward));
}

function applyTail(points: Float32Array, rest: Float32Array, tail: Tail, places: Float64Array, line: PosedLine): void {
  const { curvatures } = restLine(tail);
  const { points: centres, bends, tightness } = line;
  for (let at = 0, place = 0; at < points.length; at += 2, place += 4) {
    if (!places[place]) continue;
    const step = Math.min(STEPS - 1, Math.floor(places[place]));
    const share = places[place] - step;
    const bend = bends[step] + share * (bends[step + 1] - bends[step]);
    const across = narrowed(
      places[place + 2],
      curvatures[step] + share * (curvatures[step + 1] - curvatures[step]),
      tightness[step] + share * (tightness[step + 1] - tightness[step]),
    );
    const headingCos = Math.cos(places[place + 3]);
    const headingSin = Math.sin(places[place + 3]);
    // Whatever has moved the vertex already turns with the line.
    const x = places[place + 1] * headingCos - across * headingSin + points[at] - rest[at];
    const y = places[place + 1] * headingSin + across * headingCos + points[at + 1] - rest[at + 1];
    const cos = Math.cos(bend);
    const sin = Math.sin(bend);
    const from = 2 * step;
    points[at] = centres[from] + share * (centres[from + 2] - centres[from]) + x * cos - y * sin;
    points[at + 1] = centres[from + 1] + share * (centres[from + 3] - centres[from + 1]) + x * sin + y * cos;
  }
}

/** A motion as a dual complex number. Blends of these stay rigid, so a joint keeps its thickness as it bends. */
function dualOf({ angle, map }: BoneMotion): number[] {
  const [cos, sin] = [Math.cos(angle / 2), Math.sin(angle / 2)];
  return [cos, sin, map[4] * cos + map[5] * sin, map[5] * cos - map[4] * sin];
}

function applyBones(points: Float32Array, motions: readonly BoneMotion[], weights?: Float32Array): void {
  const duals = Float64Array.from(motions.flatMap(dualOf));
  for (let at = 0, held = 0; at < points.length; at += 2) {
    let cos = 0;
    let sin = 0;
    let shiftX = 0;
    let shiftY = 0;
    for (let dual = 0; dual < duals.length; dual += 4) {
      const weight = weights ? weights[held++] : 1;
      cos += weight * duals[dual];
      sin += weight * duals[dual + 1];
      shiftX += weight * duals[dual + 2];
      shiftY += weight * duals[dual + 3];
    }
    const x = cos * points[at] - sin * points[at + 1] + shiftX;
    const y = sin * points[at] + cos * points[at + 1] + shiftY;
    const scale = 1 / (cos * cos + sin * sin || 1);
    points[at] = scale * (cos * x - sin * y);
    points[at + 1] = scale * (sin * x + cos * y);
  }
}

/** Each mesh's vertices in a pose, in the drawing's pixels. They are written into `into`, if it is given. */
export function poseMeshes(
  rig: Rig,
  meshes: readonly PartMesh[],
  pose: Pose,
  into = meshes.map(({ points }): Float32Array => new Float32Array(points.length)),
): Float32Array[] {
  const motions = poseBones(rig, pose);
  const lines = new Map(rig.tails.map((tail) => [tail, poseLine(tail, pose)]));
  for (const [index, mesh] of meshes.entries()) {
    const [points, binding] = [into[index], bindMesh(rig, mesh)];
    points.set(mesh.points);
    applyBrushes(points, binding, pose);
    for (const { tail, places } of binding.tails) applyTail(points, mesh.points, tail, places, lines.get(tail)!);
    const own = binding.bones.map(({ id }) => motions.get(id)!);
    if (own.length) applyBones(points, own, binding.boneWeights);
  }
  return into;
}
