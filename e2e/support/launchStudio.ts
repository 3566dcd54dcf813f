import { _electron, type ElectronApplication, expect, type Page, test } from '@playwright/test';
import { rmSync } from 'node:fs';
import { findElectron } from '../../electron/services/browser/findElectron';
import { chromiumFlags, hasDisplay } from '../../electron/services/system/machine';
import { STUDIO_WINDOW } from '../../electron/shell/studio/studioWindow';
import { launchChromium } from './launchChromium';
import { freshUserData, ROOT, type RunOptions, startMoyun, studioAddress } from './moyun';

export type Shell = 'electron' | 'browser';

export interface WindowSize {
  width: number;
  height: number;
}

export const HAS_ELECTRON = hasDisplay() && Boolean(findElectron(ROOT));

export interface LaunchOptions extends RunOptions {
  /** The example, unless given. */
  piece?: string;
  /** Electron where it can run, unless given. */
  shell?: Shell;
  /** The system's language. English, unless given. */
  language?: 'en-US' | 'zh-CN';
  /** Of the page, without the window's frame and menus. */
  size?: WindowSize;
  /** Where settings, presets and recovered work are kept. A new folder, unless given. */
  userData?: string;
}

/** Each `answer…` waits for its dialog, so call it after whatever opens one. */
export interface Studio {
  shell: Shell;
  page: Page;
  /** In Electron only. */
  app?: ElectronApplication;
  /** Uncaught exceptions and console errors, from launch on. */
  errors: string[];
  /** Chooses a path in an Open, Save or Export dialog. Null cancels. */
  answerFile(file: string | null): Promise<void>;
  /** Presses a button, such as 'Don’t Save' or 'Replace', and gives the question. */
  answerQuestion(button: string): Promise<string>;
  /** Chooses an item by its label: in the native menus, or in those that a browser's page draws. */
  clickMenu(item: string): Promise<void>;
  resize(size: WindowSize): Promise<void>;
  /** Ends it as a power cut would. */
  kill(): Promise<void>;
  /** Ends it without asking about unsaved work. */
  close(): Promise<void>;
}

function watchErrors(page: Page): string[] {
  const errors: string[] = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  return errors;
}

async function launchElectron({ piece, cwd, env, language }: LaunchOptions): Promise<Studio> {
  const app = await _electron.launch({
    executablePath: findElectron(ROOT),
    args: [...chromiumFlags({ headless: false }), `--lang=${language}`, ROOT, ...(piece ? [piece] : [])],
    cwd,
    env: { ...process.env, ...env, ELECTRON_RUN_AS_NODE: '' },
  });
  const page = await app.firstWindow();
  const errors = watchErrors(page);
  // Two workers share one screen, whose idle pointer would join a drag whenever the other's window closed over it.
  await (await app.browserWindow(page)).evaluate((window) => window.setIgnoreMouseEvents(true));
  // Native dialogs are out of Playwright's reach, so each waits in a list for the test's answer.
  const version = await app.evaluate(({ dialog }) => {
    globalThis.waiting = { file: [], question: [] };
    const hold = (kind) => (_window, options) =>
      new Promise((answer) => globalThis.waiting[kind].push({ options, answer }));
    Object.assign(dialog, {
      showOpenDialog: hold('file'),
      showSaveDialog: hold('file'),
      showMessageBox: hold('question'),
    });
    return process.versions.electron;
  });
  try {
    test.info().annotations.push({ type: 'electron', description: version });
  } catch {
    // The benchmark launches the studio outside any test.
  }
  const shown = (kind: string) =>
    expect
      .poll(() => app.evaluate((_, name) => globalThis.waiting[name].length, kind), `a ${kind} dialog`)
      .toBeGreaterThan(0);
  const child = app.process();
  const exited = new Promise((resolve) => child.on('exit', resolve));

  return {
    shell: 'electron',
    page,
    app,
    errors,
    async answerFile(file) {
      await shown('file');
      await app.evaluate((_, filePath) => {
        globalThis.waiting.file.shift().answer({ canceled: !filePath, filePath, filePaths: [filePath] });
      }, file);
    },
    async answerQuestion(button) {
      await shown('question');
      const { message, buttons } = await app.evaluate(() => globalThis.waiting.question[0].options);
      expect(buttons).toContain(button);
      // The answer may quit the app before it can reply.
      await app
        .evaluate((_, response) => globalThis.waiting.question.shift().answer({ response }), buttons.indexOf(button))
        .catch(() => {});
      return message;
    },
    async clickMenu(name) {
      const click = () =>
        app.evaluate(({ Menu }, wanted) => {
          const itemsOf = (menu) => menu?.items.flatMap((each) => [...itemsOf(each.submenu), each]) ?? [];
          const items = itemsOf(Menu.getApplicationMenu());
          const item = items.find(({ id, label }) => id === wanted || label === wanted);
          if (item?.enabled) item.click();
          return Boolean(item?.enabled);
        }, name);
      await expect.poll(click, `an enabled menu item ${name}`).toBe(true);
    },
    async resize({ width, height }) {
      // The menu bar, when it comes, takes its room from the page.
      await page.locator('.title-bar').waitFor();
      const resized = async () => {
        await app.evaluate(
          ({ BrowserWindow }, [x, y]) =>
            BrowserWindow.getAllWindows()
              .find((each) => each.isVisible())
              .setContentSize(x, y),
          [width, height],
        );
        return page.evaluate(() => [innerWidth, innerHeight]);
      };
      await expect.poll(resized, { timeout: 60_000 }).toEqual([width, height]);
    },
    async kill() {
      child.kill('SIGKILL');
      await exited;
    },
    async close() {
      await app
        .evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().forEach((each) => each.destroy()))
        .catch(() => {});
      await exited;
    },
  };
}

async function launchInBrowser({ piece, language, ...options }: LaunchOptions): Promise<Studio> {
  const host = startMoyun(['studio', '--no-open', ...(piece ? [piece] : [])], options);
  const browser = await launchChromium();
  const page = await browser.newPage({
    locale: language,
    viewport: { width: STUDIO_WINDOW.width, height: STUDIO_WINDOW.height },
  });
  const errors = watchErrors(page);
  await page.goto(await studioAddress(host));
  return {
    shell: 'browser',
    page,
    errors,
    async answerFile(file) {
      const picker = page.locator('.shell-picker');
      await picker.waitFor();
      if (file === null) return page.keyboard.press('Escape');
      await picker.getByRole('textbox').fill(file);
      await picker.getByRole('textbox').press('Enter');
    },
    async answerQuestion(button) {
      const dialog = page.locator('.shell-question');
      const question = await dialog.getByRole('heading').innerText();
      await dialog.getByRole('button', { name: button, exact: true }).click();
      return question;
    },
    resize: (size) => page.setViewportSize(size),
    async clickMenu(name) {
      const item = page.getByRole('menu').getByLabel(name, { exact: true });
      for (const menu of await page.locator('.menu-bar [aria-haspopup]').all()) {
        await ((await page.getByRole('menu').count()) ? menu.hover() : menu.click());
        await expect(menu).toHaveAttribute('aria-expanded', 'true');
        if (await item.count()) return item.click();
      }
      throw new Error(`No menu has an item ${name}.`);
    },
    async kill() {
      host.child.kill('SIGKILL');
      await Promise.all([host.ended, browser.close()]);
    },
    async close() {
      await browser.close();
      host.child.kill('SIGINT');
      await host.ended;
    },
  };
}

/** Launches the built studio as a user would get it. The caller closes it. */
export async function launchStudio(options: LaunchOptions = {}): Promise<Studio> {
  const { shell = HAS_ELECTRON ? 'electron' : 'browser', language = 'en-US', userData = freshUserData() } = options;
  const env = { LANGUAGE: language.replace('-', '_'), MOYUN_USER_DATA: userData, ...options.env };
  const launch = shell === 'electron' ? launchElectron : launchInBrowser;
  const studio = await launch({ ...options, language, env });
  if (options.size) await studio.resize(options.size);
  return {
    ...studio,
    async close() {
      await studio.close();
      if (!options.userData) rmSync(userData, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
