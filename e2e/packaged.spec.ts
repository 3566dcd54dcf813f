// The app as `npm run dist` makes it. Its fuses keep Playwright out, so it is worked through its command line.
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { expect } from '@playwright/test';
import { STUDIO_OPEN_LINE } from '../electron/services/browser/findElectron';
import { HAS_ELECTRON } from './support/launchStudio';
import { probe } from './support/media';
import { ROOT, startProgram } from './support/moyun';
import { LONG_PIECE, SEAL_PIECE, test } from './support/scratch';

test.skip(!HAS_ELECTRON || process.platform !== 'linux', 'needs Electron on Linux');

test(
  'the unpacked Linux app exports a film by itself, and opens the studio',
  { tag: '@electron' },
  async ({ scratch }) => {
    const built = await startProgram('npm', ['run', 'dist', '--', '--output', scratch.folder], { cwd: ROOT }).ended;
    expect(built.code, built.stdout + built.stderr).toBe(0);
    const app = scratch.path('linux-unpacked/moyun');
    // An unpacked app's sandbox helper is not yet owned by root. With no PATH, it can find no browser.
    const start = (words: string) =>
      startProgram(app, ['--no-sandbox', ...words.split(' ')], { cwd: scratch.folder, env: { PATH: '' } });

    await test.step('its fuses are set', async () => {
      const wire = await getCurrentFuseWire(app);
      const fuses = [
        'RunAsNode',
        'EnableNodeOptionsEnvironmentVariable',
        'EnableNodeCliInspectArguments',
        'OnlyLoadAppFromAsar',
      ];
      expect(String.fromCharCode(...fuses.map((name) => wire[FuseV1Options[name]]))).toBe('0001');
    });

    await test.step('it renders, and refuses wrong usage', async () => {
      scratch.write('a.moyun', SEAL_PIECE);
      const { code, stderr } = await start('render a.moyun -o a.mp4').ended;
      expect(code, stderr).toBe(0);
      expect(probe(scratch.path('a.mp4'))).toMatchObject({ video: { nb_read_frames: '12' }, audio: { channels: 2 } });
      expect(await start('render a.moyun -o a.mp4').ended).toMatchObject({
        code: 2,
        stderr: expect.stringContaining('--force'),
      });
    });

    await test.step('Ctrl-C leaves nothing', async () => {
      scratch.write('long/a.moyun', LONG_PIECE);
      const { child, ended } = start('render long/a.moyun -o long/a.mp4');
      await expect.poll(() => scratch.list('long').length).toBe(2);
      child.kill('SIGINT');
      expect((await ended).code).toBe(130);
      expect(scratch.list('long')).toEqual(['a.moyun']);
    });

    await test.step('a piece as its argument opens the studio', async () => {
      const { child, output, ended } = start('a.moyun');
      await expect
        .poll(() => output.stdout)
        .toContain(STUDIO_OPEN_LINE)
        .finally(() => child.kill('SIGKILL'));
      await ended;
    });
  },
);
