import { frameCount, pieceDuration } from '@moyun/core';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { loadPiece } from '../lab/loadPiece';
import { DRIVERS } from '../lab/openLab';
import { examplePath, moyun } from '../support/moyun';
import { type Bench, median } from './bench';

const ROUNDS = 3;
const TARGET_FLOORS: Record<string, number> = { enso: 5.6, distance: 6, drop: 9 };

/** From the command being typed to its return, on the same driver as the floor. */
async function timeMs(args: string[]): Promise<number> {
  const start = performance.now();
  const { code, stderr } = await moyun([...args, '--force'], {
    env: { MOYUN_BROWSER_FLAGS: DRIVERS.swiftshader.join(' ') },
  });
  if (code !== 0) throw new Error(stderr);
  return performance.now() - start;
}

export default async function benchExport({ examples, floorMs, report }: Bench): Promise<void> {
  const folder = await mkdtemp(path.join(tmpdir(), 'moyun-bench-'));
  try {
    for (const name of examples.length ? examples : Object.keys(TARGET_FLOORS)) {
      const file = examplePath(name);
      const { piece } = await loadPiece(file);
      const frames = frameCount(pieceDuration(piece), piece.fps);
      const rounds = [];
      for (let round = 0; round < ROUNDS; round++) {
        const before = await floorMs();
        const ms = await timeMs(['render', file, '-o', path.join(folder, 'film.mp4')]);
        rounds.push({ seconds: ms / 1000, floors: ms / frames / ((before + (await floorMs())) / 2) });
      }
      const each = rounds.map(({ seconds, floors }) => `${floors.toFixed(2)} in ${seconds.toFixed(1)} s`);
      report({
        name: `${name}: whole MP4 export`,
        value: median(rounds.map(({ floors }) => floors)),
        unit: 'floors a frame',
        atMost: TARGET_FLOORS[name],
        detail: `${frames} frames; ${each.join(', ')}`,
      });
      const stillMs = await timeMs([
        'still',
        file,
        '--time',
        `${pieceDuration(piece)}`,
        '-o',
        path.join(folder, 'a.png'),
      ]);
      report({ name: `${name}: still of the end, from launch`, value: stillMs / 1000, unit: 's' });
    }
  } finally {
    await rm(folder, { recursive: true });
  }
}
