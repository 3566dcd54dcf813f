import { expect } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { SMALL_PIECE, test } from './studio/fixture';

test('work is saved, reopened, and never lost to a failure', async ({ open, at }) => {
  const user = await open();
  const { page, studio } = user;
  const alert = page.getByRole('alert');

  await test.step('Save As enters what is being typed, and the file opens again', async () => {
    await user.field('Duration').click();
    await page.keyboard.type('3.25');
    mkdirSync(at('客户 A'));
    user.file = at('客户 A', '100% ink.moyun');
    await user.press('Mod+Shift+s');
    await studio.answerFile(user.file);
    await expect(user.fileState).toHaveText('Saved');
    expect(JSON.parse(readFileSync(at('trial.moyun'), 'utf8'))).toEqual(SMALL_PIECE);

    await studio.clickMenu('New');
    await expect(user.lane('Beats')).toContainText('first mark');
    await user.press('Mod+o');
    await studio.answerFile(user.file);
    await expect(user.field('Duration')).toHaveValue('3.25 s');
  });

  await test.step('a file with errors is explained, and the open piece stays', async () => {
    writeFileSync(at('bad.moyun'), '{ "version": 1, "shots": [{ "duration": "long" }] }');
    await user.type('Start', '2');
    await user.press('Mod+o');
    expect(await studio.answerQuestion('Don’t Save')).toContain('Trial');
    await studio.answerFile(at('bad.moyun'));
    await expect(alert).toContainText(/bad\.moyun.*shots\[0\]\.duration: expected seconds/);
    await expect(user.field('Start')).toHaveValue('2.00 s');
    await expect(user.button('Undo')).toBeEnabled();
    await user.button('Dismiss').click();
  });

  await test.step('a file changed on disk is asked about if there are edits, and otherwise reloaded', async () => {
    const rewrite = (start) => {
      const piece = JSON.parse(readFileSync(user.file, 'utf8'));
      piece.shots[0].beats[0].start = start;
      writeFileSync(user.file, JSON.stringify(piece));
    };
    rewrite(3);
    await user.button('Keep Mine').click();
    await expect(alert).toBeHidden();
    expect((await user.saved()).shots[0].beats[0].start).toBe(2);
    rewrite(4);
    await expect(user.field('Start')).toHaveValue('4.00 s');
    await expect(user.fileState).toHaveText('Saved');
    await user.button('Undo').click();
    await expect(user.field('Start')).toHaveValue('2.00 s');
  });

  await test.step('a failed save stays in sight until one succeeds', async () => {
    rmSync(at('客户 A'), { recursive: true });
    writeFileSync(at('客户 A'), 'a file where the folder was');
    await expect(alert).toContainText('was moved or deleted');
    await user.button('Dismiss').click();
    await user.press('Mod+s');
    await expect(alert).toContainText('The piece was not saved');
    await expect(user.fileState).toHaveText('Unsaved changes');
    await user.button('Dismiss').click();
    await user.button('2 problems').click();
    await user.button('Save As…', alert.filter({ hasText: 'not saved' })).click();
    await studio.answerFile((user.file = at('rescued.moyun')));
    await expect(alert).toHaveCount(0);
    expect((await user.saved()).shots[0].beats[0]).toMatchObject({ start: 2, duration: 3.25 });
  });

  await test.step('an unknown key gets a warning and survives a save', async () => {
    writeFileSync((user.file = at('odd.moyun')), JSON.stringify({ ...SMALL_PIECE, titel: 'x' }));
    await user.press('Mod+o');
    await studio.answerFile(user.file);
    await expect(alert).toContainText('did you mean "title"?');
    await user.type('Start', '0.5');
    expect(await user.saved()).toMatchObject({ titel: 'x', shots: [{ beats: [{ start: 0.5 }, {}] }] });
  });

  await test.step('closing asks first, even about what is still being typed', async () => {
    await user.field('Start').click();
    await page.keyboard.type('1.75');
    const title = () =>
      studio.app?.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getTitle()) ?? page.title();
    await expect.poll(title).toBe('• Trial — Moyun');
    const close = () =>
      studio.app?.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close()) ?? user.press('Mod+w');
    await close();
    await studio.answerQuestion('Cancel');
    await expect(user.fileState).toHaveText('Unsaved changes');
    await close();
    await studio.answerQuestion('Save');
    await expect.poll(() => JSON.parse(readFileSync(user.file, 'utf8')).shots[0].beats[0].start).toBe(1.75);
  });
});

test('the piece on screen is exported with sound, and an export can be cancelled', { tag: '@long' }, async ({ open, at }) => {
  const user = await open({ ...SMALL_PIECE, fps: 10 });
  await user.tab('Shot');
  await user.type('Duration', '3');
  await user.exportAs('Export Film (MP4)…', at('film.mp4'));
  await user.exported(at('film.mp4'));
  const probe = ['-v', 'error', '-count_frames', '-show_streams', '-of', 'json', at('film.mp4')];
  expect(JSON.parse(execFileSync('ffprobe', probe, { encoding: 'utf8' })).streams).toMatchObject([
    { codec_name: 'h264', width: 480, height: 270, nb_read_frames: '30' },
    { codec_name: 'aac', channels: 2 },
  ]);

  await user.type('Duration', '120');
  await user.exportAs('Export Film (MP4)…', at('long.mp4'));
  const progress = user.page.getByRole('progressbar', { name: 'Export progress' });
  await expect.poll(() => progress.evaluate(({ value }) => value), { timeout: 90_000 }).toBeGreaterThan(0);
  await user.button('Cancel export').click();
  await expect(progress).toBeHidden();
  expect(existsSync(at('long.mp4'))).toBe(false);
  await expect.poll(() => readdirSync(at()).sort()).toEqual(['film.mp4', 'trial.moyun']);
});

test('a browser window guards unsaved work again once closing is called off', { tag: '@long' }, async ({ open, at }) => {
  const user = await open({ version: 1, width: 320, height: 180, shots: [{ duration: 1500 }] }, { shell: 'browser' });
  await user.press('Mod+Enter', 'Mod+e');
  await user.studio.answerFile(at('long.mp4'));
  await user.button('Cancel export').waitFor();
  await user.command('Close');
  await user.studio.answerQuestion('Don’t Save');
  await expect(user.page.locator('.shell-question')).toContainText('Stop exporting');
  await user.studio.answerQuestion('Cancel');
  const isGuarded = () => user.page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  await expect.poll(isGuarded).toBe(true);
});
