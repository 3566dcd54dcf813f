import { type Piece, createPiece, pieceCues, pieceDuration } from '@moyun/core';
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { promisify } from 'node:util';
import { loadPiece } from '../lab/loadPiece';
import { type Lab, openLab } from '../lab/openLab';
import type * as Sound from '../lab/sound.page';
import { examplePath } from '../support/moyun';
import { ALL_VOICES } from '../support/soundPieces';
import { type Bench, median } from './bench';

const EXAMPLE = 'one-breath';
const ROUNDS = 3;
const MOVES = 5;
const REPEATS = 10;
const MEMORY_POLL_MS = 250;

/** The piece over and over. Every copy has ids and seeds of its own, so no cue is shared. */
function repeated(piece: Piece): Record<string, unknown> {
  const copies = <Item>(items: readonly Item[], change: (item: Item, later: number) => object = () => ({})) =>
    Array.from({ length: REPEATS }, (_, turn) =>
      items.map((item) => ({ ...item, id: '', seed: undefined, ...change(item, turn * pieceDuration(piece)) })),
    ).flat();
  const shifted = ({ start }: { start: number }, later: number) => ({ start: start + later });
  return {
    ...piece,
    shots: copies(piece.shots, ({ beats }) => ({ beats: beats.map((beat) => ({ ...beat, id: '', seed: undefined })) })),
    cues: copies(piece.cues, shifted),
    tracks: copies(piece.tracks, shifted),
  };
}

/** The most that the page's process, workers included, holds in memory while `work` runs. */
async function peakMegabytes(lab: Lab<typeof Sound>, work: Promise<unknown>): Promise<number> {
  const session = await lab.page.context().browser()!.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  let peak = 0;
  for (let isDone = false; !isDone;) {
    isDone = await Promise.race([
      work.then(() => true),
      new Promise<boolean>((again) => setTimeout(again, MEMORY_POLL_MS, false)),
    ]);
    const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', ids.join()]);
    peak = Math.max(peak, ...stdout.trim().split(/\s+/).map(Number));
  }
  return peak / 1024;
}

async function benchPiece(name: string, piece: Piece, files: Record<string, Uint8Array>, { report }: Bench) {
  const lab = await openLab<typeof Sound>('e2e/lab/sound.page.ts');
  try {
    await lab.call('useFiles', files);
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) rounds.push(await lab.call('timeScore', piece, MOVES));
    const longRun = lab.call('timeScore', repeated(piece), MOVES);
    const megabytes = await peakMegabytes(lab, longRun);
    const long = await longRun;

    const seconds = pieceDuration(piece);
    const renderMs = median(rounds.map((round) => round.renderMs));
    const moveMs = rounds.flatMap((round) => round.moveMs);
    const inSeconds = (ms: number) => `${(ms / 1000).toFixed(2)} s`;
    report({
      name: `${name}: score, nothing cached`,
      value: (1000 * seconds) / renderMs,
      unit: '× real time',
      atLeast: 6,
      detail: `${seconds} s, ${pieceCues(piece).length} cues; ${rounds.map((round) => inSeconds(round.renderMs)).join(', ')}`,
    });
    report({
      name: `${name}: a moved cue, slowest`,
      value: Math.max(...moveMs) / 1000,
      unit: 's',
      atMost: 1,
      detail: `median ${inSeconds(median(moveMs))}; ${inSeconds(median(long.moveMs))} at ${REPEATS} times the length`,
    });
    report({
      name: `${name} × ${REPEATS}: time`,
      value: long.renderMs / renderMs,
      unit: 'times as long',
      atMost: 12,
      detail: inSeconds(long.renderMs),
    });
    report({ name: `${name} × ${REPEATS}: memory`, value: megabytes, unit: 'MB', atMost: 1000 });
    report({
      name: `${name}: longest block of the page`,
      value: Math.max(...[...rounds, long].map(({ longestTaskMs }) => longestTaskMs)),
      unit: 'ms',
      atMost: 100,
      detail: '0 means none over 50 ms',
    });
  } finally {
    await lab.close();
  }
}

export default async function benchSound(bench: Bench): Promise<void> {
  const names = bench.examples.length ? bench.examples : [EXAMPLE].filter((name) => existsSync(examplePath(name)));
  for (const name of names) {
    const { piece, files } = await loadPiece(examplePath(name));
    await benchPiece(name, piece, files, bench);
  }
  if (bench.examples.length === 0) await benchPiece('all voices', createPiece(ALL_VOICES), {}, bench);
}
