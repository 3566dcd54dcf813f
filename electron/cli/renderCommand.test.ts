import { createPiece, writePiece } from '@moyun/core';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { renderCommand } from './renderCommand';

test.each([
  [{ outputs: [{ format: 'mp4', stem: 'melody' }] }, 'only wav takes a stem'],
  [{ pattern: '{titel}' }, '{titel} in the name pattern'],
])('the saved set %j stops the export, and nothing is written', async (set, cause) => {
  const folder = fs.mkdtempSync(path.join(tmpdir(), 'moyun-test-'));
  const said = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => {
    said.mockRestore();
    fs.rmSync(folder, { recursive: true });
  });
  const file = path.join(folder, 'a.moyun');
  fs.writeFileSync(file, writePiece(createPiece({ deliveries: [{ name: 'Web', ...set }] })));
  const flags = { set: 'Web', output: `${folder}/out/`, force: false };
  expect(await renderCommand([file], flags, new AbortController().signal)).toBe(1);
  expect(said.mock.calls.join()).toContain(`in the set "Web", ${cause}`);
  expect(fs.readdirSync(folder)).toEqual(['a.moyun']);
});
