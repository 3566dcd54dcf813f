import { expect } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { inflateRawSync } from 'node:zlib';
import { differingPixels } from './pictures/measure';
import { usePictureLab } from './pictures/usePictureLab';
import { succeed } from './support/exporting';
import { launchChromium } from './support/launchChromium';
import { decodeFrame } from './support/media';
import { test } from './support/scratch';

/** Five seconds, with a click each second from 0.5 s. */
function writeClicks(file: string) {
  const clicks = "aevalsrc='0.7*sin(2*PI*2000*t)*lt(mod(t+0.5,1),0.004)':s=44100:d=5";
  execFileSync('ffmpeg', ['-v', 'error', '-f', 'lavfi', '-i', clicks, file]);
  return readFileSync(file);
}

const follow = (amount: number) => ({ track: 'song', amount });
const seal = (x: number, more = {}) => ({
  gesture: 'seal',
  seed: 2,
  duration: 0.2,
  params: { x, size: 0.15 },
  ...more,
});
/** The clicks are heard at 1.2 s, 2.2 s and 3.2 s, and the track is over at 3.7 s. */
const piece = (beats: object[]) => ({
  version: 2,
  width: 320,
  height: 180,
  tracks: [{ id: 'song', source: 'clicks.wav', start: 1, trim: 0.3, duration: 2.7, muted: true }],
  shots: [{ duration: 0.4 }, { duration: 9, beats }],
});

test.describe('in a page', () => {
  const { lab, frames, digests, coldDigests } = usePictureLab();

  test('the peak lands on the frame of the click, and a cold cache gives the same', async ({ scratch }) => {
    await lab().call('useFiles', { 'clicks.wav': new Uint8Array(writeClicks(scratch.path('clicks.wav'))) });
    const times = [64, 65, 66, 67, 68, 78].map((frame) => frame / 30);
    const drawn = await frames(piece([seal(0.5, { follows: { size: follow(0.4) } })]), times);
    const grown = drawn.map((frame) => differingPixels(frame, drawn[0], 40));
    expect([grown[1], grown[5], grown.indexOf(Math.max(...grown))]).toEqual([0, 0, 2]);
    expect(grown[2]).toBeGreaterThan(3000);

    const held = [0.2, 0.4, 0.6, 0.8].map((x) => seal(x, { parent: 'g' }));
    const grouped = (more: object) => piece([{ id: 'g', gesture: 'group', ...more }, ...held]);
    const played = [1.1, 1.2, 1.3, 2.1, 2.2, 2.3, 3.2, 3.3, 8, 8.1, 2.2];
    for (const fields of [
      piece([{ gesture: 'stroke', duration: 1.5, params: { path: 'M0 0L9 2' }, follows: { strength: follow(-0.7) } }]),
      grouped({ follows: { y: follow(0.2), strength: follow(-0.5) } }),
      grouped({ follows: { size: follow(0.5) } }),
    ]) {
      const warm = await digests(fields, played);
      expect(warm).toEqual(await coldDigests(fields, played));
      expect(warm[4]).not.toBe(warm[3]);
    }
    // A group that a track enlarges is as sharp as one of that size.
    const [loud] = await frames(grouped({ follows: { size: follow(0.5) } }), [3.2]);
    const [large] = await frames(grouped({ params: { size: 1.5 } }), [3.2]);
    expect(differingPixels(loud, large, 12)).toBe(0);
  });
});

test("a player carries only the loudness, and draws the export's frames", async ({ scratch }) => {
  writeClicks(scratch.path('clicks.wav'));
  scratch.write('a.moyun', piece([seal(0.5, { follows: { size: follow(0.4) } })]));
  await succeed(scratch, 'render a.moyun --from 2 --to 2.5 -o a.html');
  await succeed(scratch, 'still a.moyun --time 2.2 -o a.png');
  rmSync(scratch.path('clicks.wav'));
  const { code, stderr } = await scratch.moyun('still a.moyun --time 2.2 -o b.png');
  expect(code).not.toBe(0);
  expect(stderr).toContain('"clicks.wav" cannot be read');
  expect(scratch.read('a.html').includes('decodeAudioData')).toBe(false);

  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto(`${pathToFileURL(scratch.path('a.html')).href}?paused`);
    const isTheStill = async (seconds: number) => {
      const address: string = await page.evaluate(`renderFrame(${seconds}).then((canvas) => canvas.toDataURL())`);
      const drawn = scratch.write('drawn.png', Buffer.from(address.split(',')[1], 'base64'));
      return decodeFrame(drawn).equals(decodeFrame(scratch.path('a.png')));
    };
    expect([await isTheStill(0.1), await isTheStill(0.2)]).toEqual([false, true]);
    const { gathered } = JSON.parse((await page.locator('#cargo').textContent())!);
    const sizes = gathered.map(([packed]) => inflateRawSync(Buffer.from(packed, 'base64')).length);
    expect(sizes).toContainEqual(expect.closeTo(5 * 200, -1.5));
  } finally {
    await browser.close();
  }
});
