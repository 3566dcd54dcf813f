import { expect } from '@playwright/test';
import { readFileSync, rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { inflateRawSync } from 'node:zlib';
import { seriousViolations } from './support/accessibility';
import { succeed } from './support/exporting';
import { launchChromium } from './support/launchChromium';
import { decodeFrame, decodeSound, loudestSecond, writePip } from './support/media';
import { SEAL_PIECE, test } from './support/scratch';

const TITLE = '</title></script><img src=x onerror="window.ran=1"><!-- script --> $& 墨';
const LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><!-- SECRET --><path id="SECRET" d="M1 8 4 1 8 8z"/></svg>';

test('the player is one file that plays offline, draws exact frames and tells nothing else', async ({ scratch }) => {
  const [shot] = SEAL_PIECE.shots;
  const parts = [
    {
      id: 'SECRET-fin',
      x: 1200,
      turn: 10,
      scale: 0.9,
      flipped: true,
      states: [{ id: 'SECRET', source: 'SECRET.png' }],
    },
  ];
  const bones = [{ id: 'bone', from: [985, 280], to: [860, 180] }];
  const resources = { puppets: { [TITLE]: { width: 1280, height: 720, parts, bones } } };
  const turning = { 'bone.turn': [0, 1].map((time) => ({ time, value: 90 * time })) };
  const beats = [
    ...shot.beats,
    { id: 'SECRET', gesture: 'reveal', duration: 0.5, params: { source: 'logo.svg' } },
    { gesture: 'reveal', duration: 0.5, notes: 'SECRET', params: { text: 'Tea', font: 'sans-serif', x: 0.2 } },
    { gesture: 'reveal', muted: true, params: { text: 'SECRET' } },
    { gesture: 'puppet', params: { puppet: TITLE, size: 1.5 }, keys: turning },
  ];
  scratch.write('SECRET.png', readFileSync('assets/examples/fish/fin-left.png'));
  scratch.write('logo.svg', LOGO);
  writePip(scratch.path('pip.wav'), 3.5, 5);
  const unseen = { duration: 1, beats: [{ gesture: 'reveal', params: { text: 'SECRET' } }] };
  const tracks = [{ source: 'pip.wav' }];
  scratch.write('a.moyun', {
    ...SEAL_PIECE,
    title: TITLE,
    brief: 'SECRET',
    shots: [unseen, { ...shot, id: 'SECRET-shot', duration: 3, beats }, unseen],
    tracks,
    resources,
  });
  await succeed(scratch, 'render a.moyun --from 1 --to 4 -o a.html');
  await succeed(scratch, 'still a.moyun --time 1.8 -o a.png');
  for (const source of ['logo.svg', 'pip.wav', 'SECRET.png']) rmSync(scratch.path(source));

  const browser = await launchChromium();
  try {
    const page = await (await browser.newContext({ offline: true })).newPage();
    const troubles: string[] = [];
    page.on('pageerror', ({ message }) => troubles.push(message));
    page.on('request', (request) => /^(blob|data):|a\.html$/.test(request.url()) || troubles.push(request.url()));
    await page.goto(pathToFileURL(scratch.path('a.html')).href);
    const scrubber = page.getByRole('slider', { name: 'Time' });

    await test.step('it plays to its end by itself, and by the keyboard', async () => {
      // Its marks are baked first, which is slow beside another test.
      await expect(scrubber).toHaveValue('36', { timeout: 90_000 });
      await page.getByRole('button', { name: 'Play' }).focus();
      expect(await seriousViolations(page)).toEqual([]);
      await page.keyboard.press('Enter');
      await page.getByRole('button', { name: 'Pause' }).press('Enter');
      await scrubber.press('Home');
      await scrubber.press('ArrowRight');
      expect(await page.evaluate('moyun.time')).toBeCloseTo(1 / 12);
    });

    await test.step('renderFrame gives the still', async () => {
      const address: string = await page.evaluate('renderFrame(0.8).then((canvas) => canvas.toDataURL())');
      const drawn = scratch.write('drawn.png', Buffer.from(address.split(',')[1], 'base64'));
      expect(decodeFrame(drawn).equals(decodeFrame(scratch.path('a.png')))).toBe(true);
      await expect(scrubber).toBeHidden();
      await expect(page.evaluate('renderFrame("soon")')).rejects.toThrow('a time in seconds');
    });

    await test.step('it holds nothing that does not show', async () => {
      const { gathered } = JSON.parse((await page.locator('#cargo').textContent())!);
      const unpacked = gathered.map(([packed]) => inflateRawSync(Buffer.from(packed, 'base64')));
      // Three shapes, and the proportions of one of them.
      expect(unpacked).toHaveLength(4);
      for (const bytes of [scratch.read('a.html'), ...unpacked]) expect(bytes.includes('SECRET')).toBe(false);
    });

    await test.step('its sound is in step, and its title is only text', async () => {
      const { sound } = JSON.parse((await page.locator('#cargo').textContent())!);
      const samples = decodeSound(scratch.write('sound.webm', Buffer.from(sound, 'base64')));
      expect(loudestSecond(samples.slice(96_000))).toBeCloseTo(0.5, 2);
      expect(await page.title()).toBe(TITLE);
      expect(await page.evaluate('[window.ran, document.images.length]')).toEqual([undefined, 0]);
      expect(troubles).toEqual([]);
    });
  } finally {
    await browser.close();
  }
});
