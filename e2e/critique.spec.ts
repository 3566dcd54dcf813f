import { expect, test } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { FAINT, FAULTY_PICTURES, FAULTY_SOUNDS, FLOODED_CUT, NIGHT } from './critique/faultyPieces';
import type * as page from './lab/critique.page';
import { type Lab, openLab } from './lab/openLab';
import { examplePath } from './support/moyun';

let lab: Lab<typeof page>;
test.beforeAll(async () => void (lab = await openLab('e2e/lab/critique.page.ts')));
test.afterAll(() => lab.close());

const tripped = async (piece: object) => (await lab.call('examine', piece)).remarks.map(({ rule }) => rule).sort();

for (const [rule, { piece, also = [] }] of Object.entries(FAULTY_PICTURES)) {
  test(`${rule} is tripped alike on light paper and on dark`, async () => {
    expect(await tripped(piece)).toEqual([rule, ...also].sort());
    expect(await tripped({ ...piece, palette: NIGHT })).toEqual([rule, ...also].sort());
  });
}

for (const [rule, piece] of Object.entries(FAULTY_SOUNDS)) {
  test(`${rule} is tripped by the mix`, async () => expect(await tripped(piece)).toEqual([rule]));
}

test('thin ink lacks a leading value, and so does ink that is nearly the colour of the paper', async () => {
  const said = async (piece: object) => (await lab.call('examine', piece)).remarks.map(({ message }) => message);
  expect(await said(FAINT)).toEqual([expect.stringMatching(/only \d+% of full ink/)]);
  expect(await said({ ...FLOODED_CUT, palette: { ink: '#c8c2b4' } })).toContainEqual(
    expect.stringContaining('contrast'),
  );
});

test('ink is judged against the material that it lies on', async () => {
  const on = (palette: string[]) => ({
    ...FLOODED_CUT,
    resources: { textures: { cloth: { kind: 'wood', palette } } },
    shots: [{ ...FLOODED_CUT.shots[0], texture: { name: 'cloth', colour: 1 } }],
  });
  expect(await tripped(on(['#14182a', '#232a44']))).toEqual(['value-hierarchy']);
  expect(await tripped(on(['#c9b48e', '#e6d8bc']))).toEqual([]);
});

test('a flood between shots is held against neither, and dark paper is no dark ending', async () => {
  expect(await tripped({ ...FLOODED_CUT, palette: NIGHT, ending: { kind: 'dissolve', duration: 0.5 } })).toEqual([]);
});

test('the examples earn no remark', async () => {
  const folder = path.dirname(examplePath());
  const entries = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) =>
    name.replaceAll(path.sep, '/'),
  );
  const names = entries.filter((name) => path.extname(name));
  const files = Object.fromEntries(names.map((name) => [name, new Uint8Array(readFileSync(path.join(folder, name)))]));
  const examples = names.filter((name) => /^[^/]+\.moyun$/.test(name));
  expect(examples.length).toBeGreaterThan(0);
  for (const name of examples) {
    const { remarks, measures } = await lab.call('examine', JSON.parse(new TextDecoder().decode(files[name])), files);
    if (name === 'fish.moyun') expect(Object.values(measures.audits).map(({ flips }) => flips)).toEqual([[], []]);
    expect(measures.frames.length).toBeGreaterThan(0);
    expect
      .soft(
        remarks.map(({ message }) => message),
        name,
      )
      .toEqual([]);
  }
});
