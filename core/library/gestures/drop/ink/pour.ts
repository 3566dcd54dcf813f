import type { Random } from '../../../../basics/math/random';
import { mix, smoothstep, TAU } from '../../../../basics/math/scalar';
import { GATHERING_TIME, pointOn, type RingPose } from '../flow/ring';
import type { Interval } from '../flow/traceRings';
import { randomWaves, waveNoise } from '../flow/waves';
import type { InkMesh } from './InkMesh';
import { BELL, CAP, COIL, type Layer, SKIRT, STALK, WAKE } from './layers';
import type { Threads } from './Threads';
import { BODY, LINEAGE, MELT, PIGMENT, POOLED, POURED_AT, STREAK, STRIDE } from './vertex';

export interface Ink {
  readonly mesh: InkMesh;
  readonly threads: Threads;
}

/** One ring's turn to add ink. */
interface Pouring extends Ink {
  readonly pose: RingPose;
  readonly time: number;
  readonly fineness: number;
}

const HAIR_PIGMENT = 1.6;
const HAIR_POINTS = 21;
const STREAK_WANDER = 0.14;
const LUMPINESS = 0.07;
/** A core's pigment, for each length of its ring's radius, and its strands likewise. */
const CORE_PIGMENT = 92;
const CORE_STRANDS = 60;
/** In radii: how far out the still centre of a core lies, with no roll and with all, and how thick the core is. */
const [PLUG_CORE, ROLLING_CORE, CORE_THICKNESS] = [0.66, 1.24, 0.22];
/** Lobes hold the heaviest ink: that is why they fall. */
const LOBE_WEIGHT = 0.85;
/** By this age a lobe has outgrown its first bell. */
const SECOND_BELL_AGE = 4;
const SECOND_BELL_FLARE = 1.05;
const GOLDEN_ANGLE = 2.39996;
/** The drop's own ink is there from the start. */
const LONG_AGO = -10;

function vertexOn({ pose, time }: Pouring, azimuth: number, out: number, ahead: number): number[] {
  const vertex = new Array<number>(STRIDE).fill(0);
  pointOn(pose, azimuth, out, ahead).toArray(vertex);

  vertex[POURED_AT] = time || LONG_AGO;
  vertex[POOLED] = 1;
  vertex[LINEAGE] = pose.ring.bornAt;
  return vertex;
}

function pourLayer(pouring: Pouring, random: Random, layer: Layer, weight: number): void {
  const { pose, mesh, threads, fineness } = pouring;
  const lumps = randomWaves(random, 6, 2.2);
  const patches = randomWaves(random, 6, 2.4);
  const twist = random(0, TAU);
  const lumpiness = LUMPINESS * (1 + 0.5 * layer.uneven);
  const [fadeIn, fadeOut] = layer.feather;

  const vertexAt = (azimuth: number, along: number): number[] => {
    const [out, ahead, heaviness] = layer.profile(along);
    const [cos, sin] = [Math.cos(azimuth), Math.sin(azimuth)];
    const lumpyOut = out * (1 + lumpiness * waveNoise(lumps, cos, ahead, sin));
    const vertex = vertexOn(
      pouring,
      azimuth,
      lumpyOut,
      ahead + lumpiness * out * waveNoise(lumps, cos + twist, out, sin),
    );
    const patch = Math.exp(layer.uneven * waveNoise(patches, cos, 1.5 * along, sin));
    vertex[PIGMENT] = layer.pigment * weight * heaviness * patch;
    vertex[STREAK] =
      layer === COIL ? 1.3 * along + 0.12 * sin : Math.sin(azimuth + twist) + 0.6 * cos * cos + 0.3 * along;
    vertex[STREAK] += STREAK_WANDER * waveNoise(lumps, 2 * cos, along, 2 * sin);
    vertex[MELT] = 1 - smoothstep(0, fadeIn, along) * smoothstep(1, 1 - fadeOut, along);
    return vertex;
  };

  const columns = Math.round(fineness * (20 + 44 * Math.min(pose.radius, 0.6)));
  const rows = Math.round(0.6 * columns);
  const grid = Array.from({ length: columns * (rows + 1) }, (_, index) =>
    vertexAt((TAU * index) / columns, Math.floor(index / columns) / rows),
  );
  mesh.addTube(grid.flat(), columns);

  for (let count = Math.round(layer.threads * (pose.ring.source ? 0.4 : 1)); count > 0; count--) {
    const azimuth = random(0, TAU);
    const pigment = HAIR_PIGMENT * layer.pigment * weight * Math.exp(random(-1.5, 0.5));
    const hair = Array.from({ length: HAIR_POINTS }, (_, index) => vertexAt(azimuth, index / (HAIR_POINTS - 1)));
    for (const vertex of hair) vertex[PIGMENT] = pigment;
    threads.add(hair.flat());
  }
}

/** Undiluted ink, as a skein of loops. A tube would flatten into a ribbon; a skein stays soft however it is wrung. */
function pourCore(pouring: Pouring, random: Random): void {
  const { pose, threads, fineness } = pouring;
  const lumps = randomWaves(random, 6, 1.8);
  const count = Math.ceil(CORE_STRANDS * pose.radius * fineness ** 2);
  const steps = Math.round(14 + 50 * pose.radius);
  const pigment =
    ((CORE_PIGMENT * pose.radius) / count) ** (4 / 3) * pose.ring.ink * (pose.ring.source ? LOBE_WEIGHT : 1);
  for (let strand = 0; strand < count; strand++) {
    const away = CORE_THICKNESS * mix(0.1, 1, (strand + 0.5) / count) ** 0.8;
    const loop = Array.from({ length: steps + 1 }, (_, step) => {
      const azimuth = strand + (TAU * step) / steps;
      const [cos, sin] = [Math.cos(azimuth), Math.sin(azimuth)];
      const turn = strand * GOLDEN_ANGLE + waveNoise(lumps, cos, 3, sin);
      const out =
        mix(PLUG_CORE, ROLLING_CORE, pose.ring.roll) +
        away * Math.cos(turn) +
        LUMPINESS * waveNoise(lumps, cos, 0, sin);
      const vertex = vertexOn(pouring, azimuth, out, away * Math.sin(turn));
      vertex[PIGMENT] = pigment * Math.exp(0.8 * waveNoise(lumps, cos, 7, sin));
      vertex[BODY] = 1;
      return vertex;
    });
    threads.add(loop.flat());
  }
}

/**
 * Adds the ink that falls due in an interval, and says whether there was any. A ring born in another's ink gets clean
 * layers of its own, which take over as it melts what it has swallowed.
 */
export function pour(ink: Ink, random: Random, { start, span, poses }: Interval, fineness: number): boolean {
  const before = ink.mesh.vertexCount;
  for (const pose of poses) {
    const { ring } = pose;
    const pouring = { ...ink, pose, time: start, fineness };
    const flared = (flare: number): Pouring => ({ ...pouring, pose: { ...pose, radius: flare * pose.radius } });
    const isDue = (age: number): boolean => ring.bornAt + age >= start && ring.bornAt + age < start + span;
    if (ring.ink && isDue(ring.source ? GATHERING_TIME : 0)) {
      for (const layer of ring.source ? [BELL, STALK] : [CAP, WAKE, COIL]) pourLayer(pouring, random, layer, ring.ink);
      pourCore(pouring, random);
    }
    if (ring.ink && ring.source && isDue(SECOND_BELL_AGE))
      pourLayer(flared(SECOND_BELL_FLARE), random, BELL, 0.55 * ring.ink);
    for (const { age, weight, flare } of ring.skirts) {
      if (isDue(age)) pourLayer(flared(flare), random, SKIRT, weight);
    }
  }
  return ink.mesh.vertexCount > before;
}
