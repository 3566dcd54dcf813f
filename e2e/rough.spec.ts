import { expect } from '@playwright/test';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { PDFDocument } from 'pdf-lib';
import { createRandom, pick } from '../core/basics/math/random';
import { test } from './studio/fixture';
import { probe } from './support/media';
import { moyun } from './support/moyun';

const TITLE = '</script><img onerror="alert(1)" src=x> $(touch ran) `touch ran` %d';
const EDITS = 200;
const KEYS = [
  ...[
    'Mod+d',
    'Mod+d',
    'Delete',
    'Alt+ArrowLeft',
    'Alt+ArrowRight',
    'Alt+Shift+ArrowLeft',
    'Alt+Shift+ArrowRight',
    'q',
    'w',
  ],
  ...['Shift+M', 'Mod+g', 'Mod+Shift+g', 'Mod+]', 'Mod+[', 'Mod+Enter', 'm', 'r', 'Shift+ArrowRight', 'Home'],
];

test('a title that is code stays text in every export', async ({ at }) => {
  const shots = [{ name: TITLE, notes: TITLE, duration: 0.4, beats: [{ name: TITLE, gesture: 'bird' }] }];
  writeFileSync(at('a.moyun'), JSON.stringify({ version: 1, title: TITLE, width: 64, height: 36, fps: 5, shots }));
  const formats = 'mp4,webm,gif,png,wav,html,mov,x264';
  const runs = await Promise.all([
    moyun(['render', 'a.moyun', '-o', 'out/', '--format', formats, '--name', '{format} {title}'], { cwd: at() }),
    moyun(['sheet', 'a.moyun', '-o', 'sheet.pdf'], { cwd: at() }),
  ]);
  expect(runs).toMatchObject([{ code: 0 }, { code: 0 }]);
  expect(readdirSync(at()).sort()).toEqual(['a.moyun', 'out', 'sheet.pdf']);
  const files = Object.fromEntries(readdirSync(at('out')).map((name) => [name.split(' ')[0], at('out', name)]));
  expect(Object.keys(files).sort()).toEqual(formats.split(',').sort());
  expect(readdirSync(at('out')).join()).not.toMatch(/[<>"]/);
  for (const format of ['mp4', 'webm', 'mov', 'x264']) expect(probe(files[format]).video.nb_read_frames).toBe('2');
  expect(readFileSync(files.html, 'utf8')).not.toContain('<img onerror');
  expect((await PDFDocument.load(readFileSync(at('sheet.pdf')))).getTitle()).toContain(TITLE);
});

test(`${EDITS} random edits are undone and redone`, async ({ open, at }) => {
  test.slow();
  copyFileSync('assets/examples/fish/hind-left.png', at('fin.png'));
  const parts = [{ id: 'fin', states: [{ id: 'plain', source: 'fin.png' }] }];
  const beats = [
    { gesture: 'bird', start: 1, duration: 1 },
    { gesture: 'puppet', start: 3, duration: 1, params: { puppet: 'Fin' } },
  ].map((beat) => ({ ...beat, muted: true }));
  const resources = { puppets: { Fin: { width: 1280, height: 720, parts } } };
  const user = await open({ version: 1, width: 64, height: 36, fps: 5, resources, shots: [{ duration: 6, beats }] });
  const { page } = user;
  const before = await user.saved();
  const random = createRandom(10);
  const undoAll = async (key: string, button: string) => {
    let steps = 0;
    for (; await user.button(button).isEnabled(); steps++) await user.press(key);
    return steps;
  };

  for (let presses = 0; presses < 2 * EDITS; presses++) {
    const clips = page.locator('[data-lane="beats"] .clip');
    // One clip at a time, so that the piece stays small.
    if (presses % 4 === 0) {
      // Enter has opened a group as layers.
      if (await page.getByRole('tree').count()) await user.press('y');
      if (await clips.count()) await clips.nth(Math.floor(random(0, await clips.count()))).press('Enter');
    }
    await user.press(pick(random, KEYS));
  }
  const after = await user.saved();
  expect(await undoAll('Mod+z', 'Undo')).toBeGreaterThanOrEqual(EDITS);
  expect(await user.saved()).toEqual(before);
  await undoAll('Mod+Shift+z', 'Redo');
  expect(await user.saved()).toEqual(after);
});
