import type { Random } from '../../../math/random';
import { smoothstep, TAU } from '../../../math/scalar';
import { GATHERING_TIME, pointOn, type Ring, type RingPose } from '../flow/ring';
import type { Interval } from '../flow/traceRings';
import { randomWaves, waveNoise } from '../flow/waves';
import { CAP, COIL, CORE, type Layer, SKIRT, WAKE } from './layers';
import type { Sheets } from './Sheets';
import type { Threads } from './Threads';
import { BODY, LINEAGE, MELT, NORMAL, PIGMENT, POOLED, POURED_AT, STREAK, STRIDE } from './vertex';

export interface Ink {
  readonly sheets: Sheets;
  readonly threads: Threads;
}

const THREAD_PIGMENT = 0.07;
const THREAD_POINTS = 21;
const LUMPINESS = 0.07;
/** The drop's own ink is there from the start. */
const LONG_AGO = -10;

/** A ring born in another's ink gets clean layers of its own, which take over as it melts what it has swallowed. */
function layersDue(ring: Ring, start: number, span: number): Layer[] {
  const isDue = (age: number): boolean => ring.bornAt + age >= start && ring.bornAt + age < start + span;
  const own = !ring.source ? isDue(0) && [CAP, WAKE, COIL, CORE] : isDue(GATHERING_TIME) && [CAP, WAKE, CORE];
  return [...(own || []), ...ring.sheds.filter(isDue).map(() => SKIRT)];
}

function pourLayer(ink: Ink, random: Random, pose: RingPose, layer: Layer, time: number, fineness: number): void {
  const lumps = randomWaves(random, 6, 2.2);
  const patches = randomWaves(random, 6, 2.4);
  const twist = random(0, TAU);
  const lumpiness = LUMPINESS * (1 + 0.5 * layer.uneven);
  const [fadeIn, fadeOut] = layer.feather;

  const vertexAt = (azimuth: number, along: number): number[] => {
    const [out, ahead, weight] = layer.profile(along);
    const [cos, sin] = [Math.cos(azimuth), Math.sin(azimuth)];
    const vertex = new Array<number>(STRIDE).fill(0);
    const lumpyOut = out * (1 + lumpiness * waveNoise(lumps, cos, ahead, sin));
    const lumpyAhead = ahead + lumpiness * out * waveNoise(lumps, cos + twist, out, sin);
    pointOn(pose, azimuth, lumpyOut, lumpyAhead).toArray(vertex);
    const patch = Math.exp(layer.uneven * waveNoise(patches, cos, layer.isSolid ? 0 : 1.5 * along, sin));
    vertex[NORMAL + 2] = 1;
    vertex[PIGMENT] = layer.pigment * pose.ring.ink * weight * patch;
    vertex[STREAK] =
      layer === COIL ? 1.3 * along + 0.12 * sin : Math.sin(azimuth + twist) + 0.6 * cos * cos + 0.3 * along;
    vertex[POURED_AT] = time || LONG_AGO;
    vertex[MELT] = layer.isSolid ? 0 : 1 - smoothstep(0, fadeIn, along) * smoothstep(1, 1 - fadeOut, along);
    vertex[POOLED] = 1;
    vertex[BODY] = Number(!!layer.isSolid);
    vertex[LINEAGE] = pose.ring.bornAt;
    return vertex;
  };

  const columns = Math.round(fineness * (16 + 50 * Math.min(pose.radius, 0.6)));
  const rows = Math.round(columns * (layer.isSolid ? 0.4 : 0.6));
  const grid = Array.from({ length: columns * (rows + 1) }, (_, index) =>
    vertexAt((TAU * index) / columns, Math.floor(index / columns) / rows),
  );
  ink.sheets.addTube(grid.flat(), columns, layer.isSolid);

  for (let count = Math.round(layer.threads * (pose.ring.source ? 0.4 : 1)); count > 0; count--) {
    const azimuth = random(0, TAU);
    const pigment = THREAD_PIGMENT * pose.ring.ink * Math.exp(random(-1, 0.5));
    const thread = Array.from({ length: THREAD_POINTS }, (_, index) => vertexAt(azimuth, index / (THREAD_POINTS - 1)));
    for (const vertex of thread) vertex[PIGMENT] = pigment;
    ink.threads.add(thread.flat());
  }
}

/** Adds the ink that falls due in an interval, and says whether there was any. */
export function pour(ink: Ink, random: Random, { start, span, poses }: Interval, fineness: number): boolean {
  const before = ink.sheets.vertexCount;
  for (const pose of poses) {
    for (const layer of layersDue(pose.ring, start, span)) pourLayer(ink, random, pose, layer, start, fineness);
  }
  return ink.sheets.vertexCount > before;
}
