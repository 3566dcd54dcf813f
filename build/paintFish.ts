// Saves each shot of the fish's painting as one of its parts: node e2e/lab/run.js build/paintFish.ts
import { placeShots, translator } from '@moyun/core';
import { decodePng, encodePng } from '@moyun/core/puppet/import';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { flipPatches } from '../core/library/puppets/mesh/outline/masks';
import { loadPiece } from '../e2e/lab/loadPiece';

const FOLDER = 'assets/examples/fish';
/** A wet brush throws drops, which would swim along with the fish. */
const LARGEST_DROP_PIXELS = 250;

export default async function paintFish(): Promise<void> {
  const painting = `${FOLDER}/painting.moyun`;
  for (const { shot, start } of placeShots((await loadPiece(painting)).piece)) {
    const [name, time] = [`${FOLDER}/${shot.id}.png`, String(start + shot.duration - 0.1)];
    const still = ['still', painting, '--time', time, '--pass', 'alpha', '-o', name, '--force'];
    execFileSync(process.execPath, ['build/moyun.js', ...still], { stdio: 'inherit' });
    const part = decodePng({ name, bytes: readFileSync(name) }, translator('en'));
    const inked = part.rgba.filter((_, at) => at % 4 === 3).map((alpha) => Number(alpha > 0));
    flipPatches(inked, part.width, 1, ({ length }) => length <= LARGEST_DROP_PIXELS);
    writeFileSync(name, encodePng({ ...part, rgba: part.rgba.map((value, at) => value * inked[at >> 2]) }));
  }
}
