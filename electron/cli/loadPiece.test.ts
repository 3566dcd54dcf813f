import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loadPiece } from './loadPiece';

test('a piece reads outside its folder only with --allow-outside', async () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'moyun-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = path.join(folder, 'reçu', 'a.moyun');
  const write = (fields) =>
    writeFileSync(file.normalize('NFD'), JSON.stringify({ version: 1, shots: [{ duration: 1 }], ...fields }));
  mkdirSync(path.dirname(file).normalize('NFD'));
  writeFileSync(path.join(folder, 'mine.wav'), 'mine');

  write({ tracks: [{ source: '../mine.wav' }] });
  await expect(loadPiece(file, {})).rejects.toThrow(
    /tracks\[0\]\.source: "\.\.\/mine\.wav" leads out.*--allow-outside/,
  );
  const { sources } = await loadPiece(file, { allowOutside: true });
  expect(`${await sources.read('../mine.wav')}`).toBe('mine');

  // No export has the reference picture, so it stops none.
  write({ reference: { source: '../mine.png' } });
  await expect((await loadPiece(file, {})).sources.read('../mine.png')).rejects.toThrow('outside');
});
