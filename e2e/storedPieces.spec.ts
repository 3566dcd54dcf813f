import { expect, test } from '@playwright/test';
import { decode } from 'fast-png';
import { readdirSync, readFileSync } from 'node:fs';
import { halve } from './pictures/measure';
import { usePictureLab } from './pictures/usePictureLab';
import { worstPatchDifference } from './support/media';

const FOLDER = 'core/piece/fixtures/version-1';
const FONT = 'node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2';
/** `frames.png` has these moments, one under another, as the release that saved the piece drew them. */
const TIMES = [3.4, 6.5, 9.5, 13, 17.5, 20.2];
const CELL = { width: 96, height: 54 };
/** Materials may come to look better, but a mark that moved or went missing is far past this. */
const LEVELS = 16;
/** The logo of the third has since lost its pools, so that its own colours are exact. */
const BOUNDS = TIMES.map((_, index) => (index === 2 ? 2.5 * LEVELS : LEVELS));

const pictures = usePictureLab();

test('a piece of format 1 shows every mark where and when its release did', async () => {
  const files = Object.fromEntries(readdirSync(FOLDER).map((name) => [name, readFileSync(`${FOLDER}/${name}`)]));
  const bytes = Object.entries({ ...files, 'inter.woff2': readFileSync(FONT) });
  await pictures.lab().call('useFiles', Object.fromEntries(bytes.map(([name, data]) => [name, new Uint8Array(data)])));
  const size = { width: 4 * CELL.width, height: 4 * CELL.height };
  const stored = JSON.parse(String(files['everything.moyun']));
  // Wet marks have since come to run together, which would hide one that had moved.
  const shots = stored.shots.map((shot: object) => ({ ...shot, wet: { seconds: 0 } }));
  const frames = await pictures.frames({ ...stored, shots }, TIMES, size);
  const released = Buffer.from(decode(files['frames.png']).data as Uint8Array);
  const differences = frames.map((frame, index) => {
    const now = Buffer.from(halve(halve(frame, size.width), size.width / 2).filter((_, at) => at % 4 < 3));
    return worstPatchDifference(now, released.subarray(index * now.length, (index + 1) * now.length), CELL.width, 6);
  });
  expect(differences.map((difference, index) => Math.max(difference, BOUNDS[index]))).toEqual(BOUNDS);
});
