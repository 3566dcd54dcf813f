import { expect } from '@playwright/test';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { findElectron } from '../electron/services/browser/findElectron';
import { chromiumFlags } from '../electron/services/system/machine';
import { SMALL_PIECE, test } from './studio/fixture';
import { StudioUser } from './studio/StudioUser';
import { seriousViolations } from './support/accessibility';
import { launchStudio, type Studio } from './support/launchStudio';
import { leaveTilesUnpainted } from './support/leaveTilesUnpainted';
import { ROOT, startProgram } from './support/moyun';

const SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><rect width="10" height="10"/></svg>';

let studio: Studio;
test.afterEach(() => studio.close());

test('the studio remembers its place and its work, even when it is killed', async ({ at }) => {
  const userData = at('data');
  const folder = at('客户 A', '100% ink', 'Työpöytä');
  const file = `${folder}/墨.moyun`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, JSON.stringify({ ...SMALL_PIECE, shots: [{ duration: 2 }] }));
  writeFileSync(at('logo.svg'), SQUARE);

  studio = await launchStudio({ userData, size: { width: 1280, height: 720 } });
  await leaveTilesUnpainted(studio.page);
  let user = new StudioUser(studio, file);
  const title = () => user.page.getByRole('heading', { level: 1 });
  const libraryWidth = async () => (await user.page.locator('.library').boundingBox()).width;

  await test.step('the first launch is on the example, and a double-clicked piece opens in its window', async () => {
    await expect(title()).toHaveText('Ensō');
    if (studio.app) {
      const args = [...chromiumFlags({ headless: false }), ROOT, '墨.moyun'];
      const env = { MOYUN_USER_DATA: userData, ELECTRON_RUN_AS_NODE: '' };
      expect((await startProgram(findElectron(ROOT), args, { cwd: folder, env }).ended).code).toBe(0);
    } else {
      await user.press('Mod+o');
      await studio.answerFile(file);
    }
    await expect(title()).toHaveText('Trial');
  });

  await test.step('no two commands of a workspace share a key', async () => {
    await user.command('Keyboard Shortcuts');
    const sheet = user.page.getByRole('dialog');
    await expect(sheet).toContainText('Undo');
    for (const elsewhere of [['Puppet'], ['View', 'Texture']]) {
      const others = ['In a panel', ...elsewhere].map((name) => `[aria-label="${name}"]`);
      // The storyboard has no menu of its own.
      const hasNotText = elsewhere.includes('Puppet') ? undefined : 'Move Card';
      const rows = sheet.locator(`section:not(${others}) dl > div`).filter({ hasNotText });
      const keys = await rows.locator('kbd').allTextContents();
      expect(keys.length).toBeGreaterThan(20);
      expect(keys.filter((each, index) => keys.indexOf(each) !== index)).toEqual([]);
    }
    await user.press('Escape');
  });

  const narrow = await libraryWidth();
  await user.page.getByRole('separator', { name: 'Width of the library' }).press('ArrowRight');
  await expect.poll(libraryWidth).toBeGreaterThan(narrow + 20);
  const wide = await libraryWidth();

  await test.step('unsaved work is kept with its files', async () => {
    await user.dropFiles([at('logo.svg')], user.preview);
    await expect(user.fileState).toHaveText('Unsaved changes');
    rmSync(at('logo.svg'));
    const kept = () => readdirSync(`${userData}/recovery`, { recursive: true }).join();
    await expect.poll(kept).toContain('work.json');
  });

  await test.step('a page that crashes comes back with it', async () => {
    // Playwright cannot drive a page that has crashed, so this one is read from the main process.
    const text = await studio.app?.evaluate(async ({ webContents }) => {
      const [contents] = webContents.getAllWebContents();
      const reloaded = new Promise((resolve) => contents.once('did-finish-load', resolve));
      process.kill(contents.getOSProcessId(), 'SIGKILL');
      await reloaded;
      return contents.executeJavaScript(`new Promise((resolve) => setInterval(() => {
        if (document.querySelector('.notice')) resolve(document.body.innerText);
      }, 50))`);
    });
    if (!studio.app) await user.page.on('dialog', (leaving) => leaving.accept()).reload();
    await expect
      .poll(() => text ?? user.page.innerText('body'))
      .toMatch(/Unsaved changes[^]*Your unsaved work is back/);
  });

  expect(studio.errors).toEqual([]);
  await studio.kill();
  studio = await launchStudio({ userData, language: 'zh-CN' });
  user = new StudioUser(studio, file);
  const { page } = user;

  await test.step('the next launch is on the start screen, in the language of the system', async () => {
    await expect(
      page.getByRole('region', { name: '最近' }).getByRole('button', { name: /^墨/ }).locator('img'),
    ).toBeVisible({ timeout: 90_000 });
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN');
    expect(await seriousViolations(page)).toEqual([]);
  });

  await leaveTilesUnpainted(page);
  await test.step('the work is offered, and saved with its picture', async () => {
    await user.button('恢复').click();
    await expect(title()).toHaveText('Trial');
    await user.press('Mod+n');
    expect(await studio.answerQuestion('保存')).toContain('是否保存');
    await expect(title()).toHaveText('未命名');
    expect(JSON.parse(readFileSync(file, 'utf8')).shots[0].beats).toMatchObject([{ params: { source: 'logo.svg' } }]);
    expect(readFileSync(`${folder}/logo.svg`, 'utf8')).toBe(SQUARE);
  });

  await test.step('the window and its panels are as they were left', async () => {
    if (studio.app) expect(await page.evaluate(() => [innerWidth, innerHeight])).toEqual([1280, 720]);
    expect(await libraryWidth()).toBeCloseTo(wide, -1);
  });

  await test.step('a recent piece opens from the menu, a format starts a piece, and a dropped piece opens', async () => {
    await (studio.app ? studio.clickMenu('墨.moyun') : user.command('墨.moyun'));
    await expect(title()).toHaveText('Trial');
    if (studio.app) {
      const stageItem = () =>
        studio.app.evaluate(({ Menu }) => {
          const { label, checked } = Menu.getApplicationMenu().getMenuItemById('showStage');
          return { label, checked };
        });
      await expect.poll(stageItem).toEqual({ label: '舞台', checked: true });
    }
    await user.button('开始页').click();
    await user.button(/^9:16/).click();
    await expect
      .poll(() => user.preview.boundingBox().then(({ width, height }) => width / height))
      .toBeCloseTo(9 / 16, 1);
    await user.dropFiles([file], user.preview);
    await expect(title()).toHaveText('Trial');
    // Only Electron can know where a dropped file lies.
    await expect(page.getByRole('status', { name: '文件' })).toHaveText(studio.app ? '已保存' : '尚未保存');
  });
  expect(studio.errors).toEqual([]);
});
