import { expect } from '@playwright/test';
import { copyFileSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { StageHand } from './stage/StageHand';
import { test } from './studio/fixture';
import { probe } from './support/media';
import { writeSong } from './support/writeSong';

/** From the start of a reveal until its ink shows. */
const FIRST_INK_SECONDS = 0.036;
const PAPER = '#dde6da';

test('a film of two shots is made from nothing, undone, redone, saved, reopened and exported', async ({ open, at }) => {
  writeSong(at('song.wav'));
  copyFileSync('assets/examples/logo.svg', at('logo.svg'));
  mkdirSync(at('film'));
  const user = await open();
  const { page, studio } = user;
  const hand = new StageHand(user);
  const [stroke, logo] = [user.clip('Beats', 'Stroke'), user.clip('Beats', /logo|Reveal/i)];

  await test.step('a new piece, small enough to export at once', async () => {
    await user.press('Mod+n');
    await expect(user.clip('Beats', 'Circle')).toBeHidden();
    await user.type('Width', '320');
    await user.type('Height', '180');
    await user.tab('Shot');
    await user.type('Duration', '3');
  });

  await test.step('a stroke is painted, and its curve is bent', async () => {
    await user.seek(0.5);
    await user.press('b');
    await hand.paint((share) => [0.2 + 0.5 * share, 0.6 - 0.25 * Math.sin(Math.PI * share)], {
      seconds: 1,
      force: () => 0.8,
    });
    await user.press('v');
    await stroke.click();
    await user.press('u');
    await user.button('Drift', page.getByRole('group', { name: 'Motion verbs' })).click();
    await user.drag(user.button('Handle 1', page.getByRole('group', { name: 'Curve editor' })), 0, -400);
    await user.press('u');
  });

  await test.step('a logo is dropped into a second shot, and the paper is recoloured', async () => {
    await user.press('Mod+Enter');
    await user.type('Duration', '3');
    await user.dropFiles([at('logo.svg')], user.preview, [0.6, 0.5]);
    await expect(logo).toBeVisible();
    await user.button(/^Paper(?! in| at)/, page.getByRole('complementary', { name: 'Inspector' })).click();
    await user.type('Hex colour', PAPER);
  });

  await test.step('a song comes in, and the logo snaps to one of its onsets', async () => {
    await user.press('Home', 'Mod+i');
    await studio.answerFile(at('song.wav'));
    await user.button('Most').click();
    await expect(user.clip('Markers', /^Marker at/)).toHaveCount(5);
    await user.drag(logo, (4.36 - 3) * (await user.scale()) + 4, 0, { at: [0.2, 0.5] });
  });

  await user.press('Mod+s');
  await studio.answerFile((user.file = at('film', 'film.moyun')));
  await expect(user.fileState).toHaveText('Saved');
  const made = JSON.parse(readFileSync(user.file, 'utf8'));
  const frameOfHit = Math.floor(30 * made.markers[3].time) / 30;
  expect(made).toMatchObject({
    palette: { paper: PAPER },
    tracks: [{ source: 'song.wav', start: 0 }],
    shots: [
      { beats: [{ gesture: 'stroke', curve: { bezier: [0.333, 1, 0.667, 0.667] } }] },
      {
        beats: [
          {
            gesture: 'reveal',
            start: expect.closeTo(frameOfHit - 3 - FIRST_INK_SECONDS, 3),
            params: { source: 'logo.svg' },
          },
        ],
      },
    ],
  });
  expect(readdirSync(at('film')).sort()).toEqual(['film.moyun', 'logo.svg', 'song.wav']);

  await test.step('all of it is undone and redone', async () => {
    while (await user.button('Undo').isEnabled()) await user.press('Mod+z');
    expect(await user.saved()).toMatchObject({ width: 1920, shots: [{ beats: [] }], tracks: [], markers: [] });
    while (await user.button('Redo').isEnabled()) await user.press('Mod+Shift+z');
    expect(await user.saved()).toEqual(made);
  });

  await test.step('it is reopened and exported', async () => {
    await user.press('Mod+n');
    await expect(stroke).toBeHidden();
    await user.press('Mod+o');
    await studio.answerFile(user.file);
    await expect(logo).toBeVisible();
    await user.seek(2.5);
    await expect.poll(() => hand.brightnessAt([0.45, 0.35])).toBeLessThan(120);
    await user.press('Mod+e');
    await studio.answerFile(at('film.mp4'));
    await user.exported('film.mp4');
    expect(probe(at('film.mp4'))).toMatchObject({
      video: { nb_read_frames: '180', width: 320 },
      audio: { channels: 2 },
    });
  });
});
