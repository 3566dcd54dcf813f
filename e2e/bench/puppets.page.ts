import { createPiece, Sources } from '@moyun/core';
import { auditBeat, poseAt, poseMeshes, type Rig } from '@moyun/core/puppet';
import { encodePng } from '@moyun/core/puppet/import';
import { PuppetWorkers } from '../../renderer/base/baking/PuppetWorkers';
import { timeFrames, useFiles } from './drawing.page';
import { FIGURE_SECONDS, generateFigure } from './puppetFigure';

const { rig: RIG, pictures, keys } = generateFigure(50, 1);
const FILES = Object.fromEntries(Object.entries(pictures).map(([name, pixels]) => [name, encodePng(pixels)]));
const BEAT = { keys, duration: FIGURE_SECONDS, curve: 'drift' } as const;

async function timed<Result>(work: () => Result | Promise<Result>): Promise<[ms: number, result: Result]> {
  const start = performance.now();
  const result = await work();
  return [performance.now() - start, result];
}

/** From the files' bytes to every mesh and its figures, in a new worker. */
async function fit(rig: Rig) {
  const puppetWorkers = new PuppetWorkers();
  const [ms, parts] = await timed(() => puppetWorkers.fit(rig, new Sources(async (name) => FILES[name])));
  puppetWorkers.dispose();
  return { ms, parts, triangles: parts.reduce((sum, { figures }) => sum + figures.triangles, 0) };
}

export async function timeMeshing(detail: number) {
  const { ms, triangles } = await fit({ ...RIG, detail });
  return { ms, triangles };
}

export async function timeMotion(detail: number, instants: number) {
  const rig = { ...RIG, detail };
  const { parts, triangles } = await fit(rig);
  const meshes = parts.map(({ mesh }) => mesh);
  // The audit comes first, so that it pays for binding the meshes, as it does in its worker.
  const fps = instants / 4 / FIGURE_SECONDS;
  const [auditMs, audit] = await timed(() => auditBeat({ rig, meshes, beat: BEAT, fps, seconds: FIGURE_SECONDS }));
  const poses: number[] = [];
  for (let time = 0; time < FIGURE_SECONDS; time += 1 / 30) {
    poses.push((await timed(() => poseMeshes(rig, meshes, poseAt(rig, BEAT, time))))[0]);
  }
  return { triangles, poses, auditMs, instants: audit.instants };
}

export function timeFigure(detail: number, pigment: string, push: number) {
  useFiles(FILES);
  const beat = { ...BEAT, gesture: 'puppet', params: { puppet: 'figure', size: 0.9, entrance: 0, pigment } };
  const shot = { duration: FIGURE_SECONDS, camera: { params: { push } }, beats: [beat] };
  return timeFrames(
    createPiece({ resources: { puppets: { figure: { ...RIG, detail } } }, shots: [shot] }),
    0,
    FIGURE_SECONDS,
    2,
  );
}
