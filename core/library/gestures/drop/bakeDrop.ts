import { createRandom, hashSeed } from '../../../basics/math/random';
import type { BakeInput } from '../../../engine/marks/gesture';
import { planCascade } from './flow/forms';
import { traceRings } from './flow/traceRings';
import { coarsen } from './ink/coarsen';
import { InkMesh } from './ink/InkMesh';
import { iron } from './ink/iron';
import { mingle, shade } from './ink/mingle';
import { type Ink, pour } from './ink/pour';
import { refine } from './ink/refine';
import { Threads } from './ink/Threads';
import { STRIDE } from './ink/vertex';
import { type InkKey, KeyRecorder } from './KeyRecorder';
import type { DropSpecs } from './params';
import { fittingScale } from './view';

export interface DropBake {
  readonly keys: readonly InkKey[];
}

/** Sheets and threads together stay under 65,535 vertices, for 16-bit indices. */
const DETAILS = {
  full: { triangles: 24_000, sheetVertices: 45_000, threadVertices: 20_000, leastSlack: 1, fineness: 1 },
  coarse: { triangles: 4_000, sheetVertices: 7_000, threadVertices: 4_000, leastSlack: 25, fineness: 0.45 },
};
const REFINING_PASSES = 2;
const EVENING = 0.8;

/** Carries sheets of ink through a family of vortex rings, and keeps them as keys to be drawn between. */
export function bakeDrop({ params, seed, detail }: BakeInput<DropSpecs>): DropBake {
  const { triangles, sheetVertices, threadVertices, leastSlack, fineness } = DETAILS[detail];
  const intervals = traceRings(planCascade(params, seed));
  const scale = fittingScale(intervals);
  const random = createRandom(hashSeed(seed, 'ink'));
  const ink: Ink = { mesh: new InkMesh(sheetVertices), threads: new Threads(threadVertices) };
  const { mesh, threads } = ink;

  const keys = intervals.map((interval) => {
    if (pour(ink, random, interval, fineness)) mesh.measure();
    if (!interval.start) for (const points of [mesh, threads]) shade(points, 0);
    const slack = leastSlack * Math.max(1, mesh.cornerCount / 3 / triangles) ** 3;
    coarsen(mesh, slack);
    refine(mesh, slack, REFINING_PASSES);
    threads.refine();
    threads.orient();

    const recorder = new KeyRecorder(ink, scale);
    recorder.record(0);
    iron(mesh);
    const spans = threads.spans();
    interval.flows.forEach((flow, half) => {
      for (const { vertices, vertexCount } of [mesh, threads])
        flow.carry(vertices, vertexCount, STRIDE, interval.span / 2);
      mesh.measure(EVENING);
      threads.orient();
      if (half) {
        threads.thin(spans);
        for (const points of [mesh, threads]) mingle(points, interval);
      }
      recorder.record(1 + half);
    });
    return recorder.finish();
  });
  return { keys };
}
