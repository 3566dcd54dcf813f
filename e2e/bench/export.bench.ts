import { frameCount, pieceDuration } from '@moyun/core';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { loadPiece } from '../lab/loadPiece';
import { examplePath } from '../support/moyun';
import { type Bench, median } from './bench';
import { threadTimes, watchExport } from './exportProcesses';

const ROUNDS = 3;
const SAMPLE_MS = 1000;
/** In floors a frame. The aim is a twentieth of the best published export. */
const TARGETS: Record<string, { required: number; aim: number }> = {
  enso: { required: 4.5, aim: 2.8 },
  drop: { required: 8.5, aim: 3.2 },
  distance: { required: 5.5, aim: 4 },
};

/** From the command being typed to its return, and the processor time that each kind of work took. */
async function profile(args: string[]): Promise<{ ms: number; jobs: [job: string, ms: number][] }> {
  const threads = new Map<number, { job: string; ms: number }>();
  const ms = await watchExport(args, SAMPLE_MS, (pids) => threadTimes(pids).forEach((entry) => threads.set(...entry)));
  const jobs = new Map<string, number>();
  for (const { job, ms } of threads.values()) jobs.set(job, (jobs.get(job) ?? 0) + ms);
  return { ms, jobs: [...jobs].sort((a, b) => b[1] - a[1]) };
}

export default async function benchExport({ examples, floorMs, report }: Bench): Promise<void> {
  const folder = await mkdtemp(path.join(tmpdir(), 'moyun-bench-'));
  try {
    for (const name of examples.length ? examples : Object.keys(TARGETS)) {
      const file = examplePath(name);
      const { piece } = await loadPiece(file);
      const frames = frameCount(pieceDuration(piece), piece.fps);
      const rounds = [];
      for (let round = 0; round < ROUNDS; round++) {
        const before = await floorMs();
        const { ms, jobs } = await profile(['render', file, '-o', path.join(folder, 'film.mp4')]);
        rounds.push({ jobs, seconds: ms / 1000, floors: ms / frames / ((before + (await floorMs())) / 2) });
      }
      const each = rounds.map(({ seconds, floors }) => `${floors.toFixed(2)} in ${seconds.toFixed(1)} s`);
      const value = median(rounds.map(({ floors }) => floors));
      const { required, aim } = TARGETS[name] ?? {};
      const detail = [aim && `the aim is ${aim}`, `${frames} frames`, each.join(', ')].filter(Boolean).join('; ');
      report({ name: `${name}: whole MP4 export`, value, unit: 'floors a frame', atMost: required, detail });
      for (const [job, ms] of rounds.find(({ floors }) => floors === value)!.jobs) {
        report({ name: `  ${job}`, value: ms / frames, unit: 'processor ms a frame' });
      }
      const still = await profile([
        'still',
        file,
        '--time',
        `${pieceDuration(piece)}`,
        '-o',
        path.join(folder, 'a.png'),
      ]);
      report({ name: `${name}: still of the end, from launch`, value: still.ms / 1000, unit: 's' });
    }
  } finally {
    await rm(folder, { recursive: true });
  }
}
