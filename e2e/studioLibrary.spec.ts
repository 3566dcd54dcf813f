import { expect } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { SMALL_PIECE, test } from './studio/fixture';
import { seriousViolations } from './support/accessibility';

const SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><rect width="10" height="10"/></svg>';
const RING =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><circle cx="5" cy="5" r="4.5" fill="none" stroke="#000"/></svg>';
const CENTRE = [0.48, 0.46, 0.52, 0.54];

test('a missing picture is named and relinked, and another is chosen', async ({ open, at }) => {
  writeFileSync(at('square.svg'), SQUARE);
  writeFileSync(at('ring.svg'), RING);
  const logo = {
    name: 'Logo',
    gesture: 'reveal',
    duration: 1,
    params: { source: 'lost.svg', x: 0.5, y: 0.5, size: 0.6 },
  };
  const user = await open({ ...SMALL_PIECE, shots: [{ duration: 8, beats: [logo] }] });
  const alert = user.page.getByRole('alert');
  const centre = async () => (await user.colour(CENTRE)).green;

  await user.press('End');
  await expect(alert).toContainText(/"lost\.svg" cannot be read.*beat "Logo" in Shot 1/);
  await user.button('Relink…').click();
  await user.studio.answerFile(at('square.svg'));
  await expect(alert).toBeHidden();
  await expect.poll(centre, { timeout: 60_000 }).toBeLessThan(110);

  await user.page.locator('.source-field', { hasText: 'square.svg' }).click();
  await user.studio.answerFile(at('ring.svg'));
  await expect.poll(centre, { timeout: 60_000 }).toBeGreaterThan(200);
  expect((await user.saved()).shots[0].beats[0].params.source).toBe('ring.svg');
});

test(
  'gestures and presets are shown by picture, and presets copy their values into the piece',
  { tag: '@long' },
  async ({ open }) => {
    const user = await open(SMALL_PIECE, { paintsTiles: true });
    const pictures = user.page.locator(':is(.library, .inspector) .thumbnail');
    await expect(pictures.first()).toHaveCSS('opacity', '1', { timeout: 90_000 });
    await expect(pictures.and(user.page.locator('[data-waiting="true"]'))).toHaveCount(0, { timeout: 90_000 });
    const shelf = (name) =>
      user.page.getByRole('tabpanel', { name: 'Presets' }).getByRole('region', { name, exact: true });
    await user.tab('Presets');

    const night = user.button('Moonlight', shelf('Palettes'));
    const corner = (canvas) => [...canvas.getContext('2d').getImageData(20, 20, 1, 1).data];
    await expect(night.locator('canvas')).toHaveCSS('opacity', '1', { timeout: 90_000 });
    const [red, , blue] = await night.locator('canvas').evaluate(corner);
    expect(blue).toBeGreaterThan(red);
    expect(blue).toBeLessThan(100);

    await night.click();
    await expect.poll(async () => (await user.colour([0.7, 0.1, 0.85, 0.25])).red).toBeLessThan(80);
    await shelf('Seal').getByRole('button').first().click();
    await shelf('Curves').getByRole('button').first().click();
    await user.button(/^Sized/, shelf('Papers')).click();
    const [shot] = (await user.saved()).shots;
    expect(shot.paper).toBe('sized');
    expect(shot.beats[2]).toMatchObject({ gesture: 'seal', name: expect.any(String), curve: expect.any(Object) });
  },
);

test('things are dragged in, and kept as presets', async ({ open, at }) => {
  mkdirSync(at('data', 'presets'), { recursive: true });
  writeFileSync(at('data', 'presets', 'torn.json'), '{ "version": 1, "kind": "pal');
  const user = await open({ ...SMALL_PIECE, shots: [{ duration: 8 }] }, { userData: at('data') });
  const { page, studio } = user;
  const library = page.getByRole('complementary', { name: 'Library' });
  const dialog = page.getByRole('dialog');
  const beats = async () => (await user.saved()).shots[0].beats;
  const atSecond = async (seconds) =>
    [(seconds * (await user.scale())) / (await lane.boundingBox()).width, 0.5] as [number, number];
  const lane = user.lane('Beats').locator('.lane-body');

  await test.step('a gesture lands where it is dropped, and Escape drops nothing', async () => {
    const seal = user.button('Seal', library);
    await user.dragOnto(seal, user.preview, { beforeRelease: () => user.press('Escape') });
    await user.dragOnto(seal, user.preview, { at: [0.75, 0.25] });
    await user.dragOnto(seal, lane, { at: await atSecond(4) });
    expect(await beats()).toMatchObject([
      { params: { x: expect.closeTo(0.75, 1), y: expect.closeTo(0.25, 1) } },
      { start: expect.closeTo(4, 0) },
    ]);
  });

  await test.step('a beat is saved as a preset, found, renamed, exported, deleted and imported', async () => {
    await user.type('Duration', '0.7');
    await user.press('Mod+Shift+p');
    await page.keyboard.insertText('<b>Chop');
    await dialog.getByLabel('Note').fill('For closing cards');
    expect(await seriousViolations(page, 'dialog')).toEqual([]);
    await user.button('Save', dialog).click();
    await library.getByText('One preset cannot be read').click();
    await expect(library).toContainText('torn.json:1: not valid JSON');
    await library.getByRole('searchbox').fill('CLOSING card');
    await expect(library.locator('.tile:visible')).toHaveText(['<b>Chop']);
    await user.press('Mod+z');
    await expect(library.getByRole('searchbox')).toHaveValue('');
    await library.getByRole('searchbox').fill('closing card');

    await user.button(/^Rename/, library).click();
    await page.keyboard.insertText('印');
    await user.press('Enter');
    await user.button(/^Rename.*印/, library).click();
    await user.button('Export…', dialog).click();
    await studio.answerFile(at('chop'));
    await expect(dialog).toHaveCount(0);
    expect(JSON.parse(readFileSync(at('chop.json'), 'utf8'))).toMatchObject({ name: '印', note: 'For closing cards' });
    await user.button(/^Rename/, library).click();
    await user.button('Delete', dialog).click();
    await expect(library).toContainText('No preset matches');
    expect(readdirSync(at('data', 'presets'))).toEqual(['torn.json']);

    await user.dropFiles([at('chop.json')], library);
    await user.button('印', library).click();
    expect((await beats())[2]).toMatchObject({ gesture: 'seal', name: '印', duration: 0.7 });
  });

  await test.step('dropped files become a beat and a track, and are saved beside the piece', async () => {
    const [logo, song, torn, notes] = ['标志 100%.svg', 'song.wav', 'torn.png', 'notes.txt'].map((name) =>
      at('data', name),
    );
    writeFileSync(logo, SQUARE);
    execFileSync('ffmpeg', ['-v', 'error', '-f', 'lavfi', '-i', 'sine=d=0.5', song]);
    for (const file of [torn, notes]) writeFileSync(file, 'words');
    await user.dropFiles([logo], user.preview, [0.25, 0.5]);
    await expect(user.clip('Beats', /标志 100%/)).toBeVisible();
    await user.dropFiles([song, torn, notes], lane, await atSecond(2));
    await expect(page.getByRole('alert')).toHaveText([/torn\.png/, /notes\.txt is not a piece/]);

    mkdirSync(at('elsewhere'));
    await user.press('Mod+Shift+s');
    await studio.answerFile((user.file = at('elsewhere', 'a.moyun')));
    await expect.poll(() => existsSync(user.file)).toBe(true);
    const { shots, tracks } = await user.saved();
    expect(shots[0].beats.slice(3)).toMatchObject([
      { gesture: 'reveal', params: { source: '标志 100%.svg', x: expect.closeTo(0.25, 1) } },
    ]);
    expect(tracks).toMatchObject([{ source: 'song.wav', start: expect.closeTo(2, 0) }]);
    await expect.poll(() => readdirSync(at('elsewhere')).sort()).toEqual(['a.moyun', 'song.wav', '标志 100%.svg']);
  });
});
