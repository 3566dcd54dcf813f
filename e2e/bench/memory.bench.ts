import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Bench } from './bench';
import { memoryBytes, watchExport } from './exportProcesses';

const SAMPLE_MS = 500;
const SHOT_SECONDS = 20;
/** Few frames keep the run short. What could pile up (shots, bakes, sound) follows the minutes. */
const FPS = 2;

/** At 1080p, with marks and sounds that no two shots share. */
function pieceOf(minutes: number): object {
  const shots = Array.from({ length: (minutes * 60) / SHOT_SECONDS }, () => ({
    duration: SHOT_SECONDS,
    camera: { params: { push: 0 } },
    beats: [
      { gesture: 'blot', start: 1, params: { x: 0.7 } },
      { gesture: 'stroke', start: 6, params: { x: 0.35 } },
      { gesture: 'seal', start: 12 },
    ],
  }));
  return { version: 1, width: 1920, height: 1080, fps: FPS, shots };
}

export default async function benchMemory({ report }: Bench): Promise<void> {
  if (process.platform !== 'linux') return console.log('  Memory is measured on Linux only.');
  const folder = await mkdtemp(path.join(tmpdir(), 'moyun-bench-'));
  async function peakGigabytes(minutes: number): Promise<number> {
    const file = path.join(folder, 'piece.moyun');
    await writeFile(file, JSON.stringify(pieceOf(minutes)));
    let peak = 0;
    const args = ['render', file, '-o', path.join(folder, 'film.mp4')];
    const ms = await watchExport(args, SAMPLE_MS, (pids) => (peak = Math.max(peak, memoryBytes(pids) / 1e9)));
    const detail = `all processes; 1080p at ${FPS} frames a second, in ${(ms / 1000).toFixed(0)} s`;
    report({ name: `peak of a ${minutes}-minute MP4`, value: peak, unit: 'GB', atMost: 1.5, detail });
    return peak;
  }
  try {
    const one = await peakGigabytes(1);
    report({ name: 'ten minutes against one', value: (await peakGigabytes(10)) / one, unit: 'times', atMost: 1.3 });
  } finally {
    await rm(folder, { recursive: true });
  }
}
