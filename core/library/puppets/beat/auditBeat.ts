import { compose, placement } from '../../../basics/math/affine';
import { lastKeyTime, resolveParams } from '../../../basics/params/resolve';
import { type Curve, progressAt } from '../../../basics/time/curve';
import { poseMeshes } from '../deform/poseMeshes';
import { flippedTriangles, stretchGauge } from '../deform/strain';
import type { PartMesh } from '../mesh/PartMesh';
import { lingeringOf, type Motion, poseAt } from '../rig/pose';
import { anchorOf, rigToFigure } from '../rig/rigSpace';
import type { Rig } from '../rig/schema';
import { carry, transformFigure } from './carry';
import { PUPPET_PARAMS } from './params';

/** Two minutes at 30 frames a second. A longer beat is posed at wider steps. */
const MOST_INSTANTS = 14_400;
const INSTANTS_A_FRAME = 4;

export interface AuditOrder {
  readonly rig: Rig;
  readonly meshes: readonly PartMesh[];
  readonly beat: Motion & { readonly curve: Curve };
  readonly fps: number;
  /** From the beat's start to the end of its shot, or of the last that keeps its marks. */
  readonly seconds: number;
}

export interface Extreme {
  readonly figure: number;
  readonly time: number;
  readonly part: string;
}

/** It knows geometry alone: nothing of gaps between parts, nor of how a pose looks. Times are from the beat's start. */
export interface Audit {
  readonly instants: number;
  /** Whether they lie more than a quarter frame apart. */
  readonly isSparse: boolean;
  /** The spans in which any triangle is turned over. */
  readonly flips: readonly (readonly [from: number, to: number])[];
  /** The most triangles that are turned over at once, and the part that has most of them. */
  readonly flipped?: Extreme;
  /** The greatest |length / rest length − 1| of any edge. */
  readonly stretch?: Extreme;
}

/** Poses a beat's puppet at every quarter frame in which it can move, bent to its path if it bends. */
export function auditBeat({ rig, meshes, beat, fps, seconds }: AuditOrder): Audit {
  const quarter = 1 / (INSTANTS_A_FRAME * fps);
  const moving = Math.min(seconds, Math.max(beat.duration + lingeringOf(beat), lastKeyTime(beat)));
  const wanted = Math.max(1, Math.ceil(moving / quarter - 1e-6));
  const instants = Math.min(wanted, MOST_INSTANTS);
  const step = (quarter * wanted) / instants;
  const gauges = meshes.map(stretchGauge);
  const posed = meshes.map(({ points }): Float32Array => points.slice());
  const flips: [number, number][] = [];
  let [flipped, stretch]: (Extreme | undefined)[] = [];

  for (let instant = 0; instant < instants; instant++) {
    const time = instant * step;
    const params = resolveParams(PUPPET_PARAMS, beat, time);
    poseMeshes(rig, meshes, poseAt(rig, beat, time, params.amplitude), posed);
    if (params.carriage === 'bends') {
      carry(posed, rigToFigure(rig), params, progressAt(beat.curve, time / beat.duration));
      transformFigure(posed, compose([params.mirrored ? -1 : 1, 0, 0, 1, 0, 0], placement(0, 0, anchorOf(rig).size)));
    }
    const counts = meshes.map((mesh, index) => flippedTriangles(mesh, posed[index]).length);
    const count = counts.reduce((sum, each) => sum + each, 0);
    if (count > (flipped?.figure ?? 0))
      flipped = { figure: count, time, part: meshes[counts.indexOf(Math.max(...counts))].id };
    if (count && flips.at(-1)?.[1] !== time) flips.push([time, time]);
    if (count) flips[flips.length - 1][1] = (instant + 1) * step;
    for (const [index, gauge] of gauges.entries()) {
      const figure = gauge(posed[index]);
      if (figure > (stretch?.figure ?? 0)) stretch = { figure, time, part: meshes[index].id };
    }
  }
  return { instants, isSparse: instants < wanted, flips, flipped, stretch };
}
