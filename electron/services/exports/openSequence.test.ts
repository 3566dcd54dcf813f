import { createPiece } from '@moyun/core';
import { encode } from 'fast-png';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { findMismatches, readRecords, settingOf } from '../../cli/matchFrames';
import { SourceGrants } from '../files/SourceGrants';
import { openSequence } from './openSequence';
import { buildName } from './renderEnvironment';
import { planRender } from './runRender';

const SIZE = { width: 16, height: 16 };
const PNG = encode({ width: 1, height: 1, data: Uint8Array.of(1, 2, 3, 4) });
const ENVIRONMENT = { build: await buildName(), browser: 'a', graphics: 'a', lettering: 'a', fonts: 'a' };

let folder;
const at = (name) => path.join(folder, name);
const drawLogo = (side) => fs.writeFileSync(at('logo.svg'), `<svg viewBox="0 0 ${side} ${side}"/>`);
const pieceWith = ({ text = 'Tea', ...fields } = {}) =>
  createPiece({
    ...{ ...SIZE, fps: 3, layouts: { wide: SIZE } },
    shots: [{ source: 'logo.svg' }, { text }].map((params) => ({
      duration: 1,
      beats: [{ gesture: 'reveal', params, layouts: { wide: { size: 2 } } }],
    })),
    ...fields,
  });

beforeEach(() => {
  folder = fs.mkdtempSync(path.join(tmpdir(), 'moyun-test-'));
  drawLogo(1);
});
afterEach(() => fs.rmSync(folder, { recursive: true }));

/** Writes two frames, and gives how many it took up. */
async function render({ piece = {}, environment = {}, ...changes } = {}, isStopped = false) {
  const made = pieceWith(piece);
  const { task, destination } = planRender(made, 'png', at('frames'), { frameCount: isStopped ? 6 : 2, ...changes });
  const output = await openSequence(task, SourceGrants.of(made, folder), destination, {
    ...ENVIRONMENT,
    ...environment,
  });
  for (const file of [0, 1]) await output.write(file, 0, PNG);
  if (!isStopped) await output.commit();
  await output.discard();
  return output.framesKept;
}

const mismatches = async (piece) =>
  findMismatches(await readRecords(at('frames')), {
    piece,
    sources: SourceGrants.of(piece, folder),
    size: SIZE,
    layouts: [undefined, 'wide'],
  });

test('a sequence resumes only frames that would have come out the same', async () => {
  const traits = ['build', 'browser', 'graphics', 'fonts'].map((name) => ({ environment: { [name]: 'b' } }));
  for (const changes of [...traits, { piece: { seed: 2 } }, { pass: 'alpha' }, { layout: 'wide' }]) {
    await render({}, true);
    expect(await render(changes, true), JSON.stringify(changes)).toBe(0);
  }
  await render({}, true);
  expect(await render({}, true)).toBe(2);
  drawLogo(2);
  expect(await render({}, true)).toBe(0);
});

test.each([
  [{ piece: { seed: 2 } }, 'rendered with --seed 2, not 1'],
  [{ piece: { fps: 4 } }, 'rendered with --fps 4, not 3'],
  [{ pass: 'matte' }, 'rendered with --pass matte, not picture'],
  [{ layout: 'wide' }, 'of another piece or layout, or from before an edit'],
  [{ environment: { build: 'b' } }, 'drawn with another build of Moyun than the rest'],
  [{ environment: { graphics: 'b' } }, 'drawn with another graphics driver than the rest'],
  [{ environment: { fonts: 'b' } }, 'drawn with other fonts than the rest'],
])('frames made with %j are told from the rest', async (changes, fault) => {
  await render(changes);
  for (const firstFrame of [2, 4]) await render({ firstFrame });
  expect(await mismatches(pieceWith())).toEqual([`frames 0-1 are ${fault}`]);
});

test('frames tell their seed, and go out of date only with what they show', async () => {
  const piece = { seed: 7 };
  for (const firstFrame of [0, 2, 4]) await render({ piece, firstFrame, layout: 'wide' });
  const records = await readRecords(at('frames'));
  expect(settingOf(records, 'seed', {})).toBe(7);
  expect(() => settingOf(records, 'seed', { seed: 8 })).toThrow('--seed 7, not 8');
  const heard = { title: 'New', brief: 'Louder', cues: [{ voice: 'gong' }] };
  expect(await mismatches(pieceWith({ ...piece, ...heard }))).toEqual([]);
  expect(await mismatches(pieceWith({ ...piece, text: 'Rice' }))).toEqual([expect.stringMatching(/^frames 3-5 are/)]);
  drawLogo(2);
  expect(await mismatches(pieceWith(piece))).toEqual([expect.stringMatching(/^frames 0-2 are/)]);
});
