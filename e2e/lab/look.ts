// Draws a contact sheet, for judging a look over time and over seeds:
// node e2e/lab/run.js e2e/lab/look.ts PIECE... -o OUT.png --times 1,2.5 --seeds 1,2 --size 640x360 --crop X,Y,W,H
import { writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { pieceDuration } from '@moyun/core';
import { loadPiece } from './loadPiece';
import { type DRIVERS, openLab } from './openLab';
import type * as Picture from './picture.page';

const numbers = (list?: string): number[] | undefined => list?.split(/[,x]/).map(Number);

export default async function look(args: string[]): Promise<void> {
  const text = { type: 'string' } as const;
  const options = {
    output: { ...text, short: 'o' },
    times: text,
    seeds: text,
    size: text,
    crop: text,
    columns: text,
    driver: text,
  };
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const loaded = await Promise.all(positionals.map(loadPiece));
  const rows = loaded.flatMap(({ piece }) =>
    (numbers(values.seeds) ?? [piece.seed]).map((seed) => ({
      fields: { ...piece, seed },
      times: numbers(values.times) ?? [pieceDuration(piece)],
    })),
  );
  const [width, height] = numbers(values.size) ?? [loaded[0].piece.width, loaded[0].piece.height];
  const lab = await openLab<typeof Picture>('e2e/lab/picture.page.ts', values.driver as keyof typeof DRIVERS);
  try {
    await lab.call('useFiles', Object.assign({}, ...loaded.map(({ files }) => files)));
    const request = { rows, width, height, columns: numbers(values.columns)?.[0], crop: numbers(values.crop) };
    const url = await lab.call('contactSheet', request);
    await writeFile(values.output ?? 'look.png', url.split(',')[1], 'base64');
  } finally {
    await lab.close();
  }
}
