import { createRandom, hashSeed } from '../../../basics/math/random';
import type { BakeInput } from '../../../engine/marks/gesture';
import { planCascade } from './flow/forms';
import { traceRings } from './flow/traceRings';
import { coarsen } from './ink/coarsen';
import { iron } from './ink/iron';
import { mingle, shade } from './ink/mingle';
import { type Ink, pour } from './ink/pour';
import { refine } from './ink/refine';
import { Sheets } from './ink/Sheets';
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
  const ink: Ink = { sheets: new Sheets(sheetVertices), threads: new Threads(threadVertices) };
  const { sheets, threads } = ink;

  const keys = intervals.map((interval) => {
    if (pour(ink, random, interval, fineness)) sheets.measure();
    if (!interval.start) for (const points of [sheets, threads]) shade(points, 0);
    const slack = leastSlack * Math.max(1, sheets.cornerCount / 3 / triangles) ** 3;
    coarsen(sheets, slack);
    refine(sheets, slack, REFINING_PASSES);
    threads.refine();
    threads.orient();

    const recorder = new KeyRecorder(ink, scale);
    recorder.record(0);
    iron(sheets);
    const spans = threads.spans();
    interval.flows.forEach((flow, half) => {
      for (const { vertices, vertexCount } of [sheets, threads])
        flow.carry(vertices, vertexCount, STRIDE, interval.span / 2);
      sheets.measure(EVENING);
      threads.orient();
      if (half) {
        threads.thin(spans);
        for (const points of [sheets, threads]) mingle(points, interval);
      }
      recorder.record(1 + half);
    });
    return recorder.finish();
  });
  return { keys };
}
