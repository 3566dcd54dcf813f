import { expect, type Locator, type Page } from '@playwright/test';
import { decode } from 'fast-png';
import { readFileSync, statSync } from 'node:fs';
import type { Studio } from '../support/launchStudio';

interface DragOptions {
  /** Where on the element to take hold, as shares of its box. */
  at?: [number, number];
  /** Runs with the button still down. */
  beforeRelease?: () => Promise<unknown>;
}

async function pointOn(target: Locator, [across, down]: [number, number]) {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width * across, y: y + height * down };
}

/** Works the studio by pointer and keyboard, and sees only what a user would. */
export class StudioUser {
  readonly page: Page;

  constructor(
    readonly studio: Studio,
    /** The open piece's file. */
    public file: string,
  ) {
    this.page = studio.page;
  }

  get preview() {
    return this.page.getByRole('img', { name: /Preview|预览/ });
  }

  get fileState() {
    return this.page.getByRole('status', { name: 'File' });
  }

  button(name: string | RegExp, within: Page | Locator = this.page) {
    return within.getByRole('button', { name, exact: true });
  }

  field(name: string) {
    return this.page.getByRole('spinbutton', { name, exact: true });
  }

  lane(name: string) {
    return this.page.getByRole('region', { name: 'Timeline' }).getByRole('group', { name, exact: true });
  }

  clip(lane: string, name: string | RegExp) {
    return this.button(name, this.lane(lane).locator('.lane-body'));
  }

  tab(name: string) {
    return this.page.getByRole('tab', { name, exact: true }).click();
  }

  choose(name: string, label: string) {
    return this.page.getByRole('combobox', { name, exact: true }).selectOption({ label });
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key.replace('Mod', 'ControlOrMeta'));
  }

  /** Clicks a field, types over it and enters that. */
  async type(name: string, text: string) {
    await this.field(name)
      .or(this.page.getByRole('textbox', { name, exact: true }))
      .click();
    await this.press('Mod+a');
    await this.page.keyboard.insertText(text);
    await this.press('Enter');
  }

  async drag(target: Locator, dx: number, dy = 0, { at = [0.5, 0.5], beforeRelease }: DragOptions = {}) {
    await target.scrollIntoViewIfNeeded();
    const { x, y } = await pointOn(target, at);
    await this.page.mouse.move(x, y);
    await this.page.mouse.down();
    await this.page.mouse.move(x + dx, y + dy, { steps: 4 });
    await beforeRelease?.();
    await this.page.mouse.up();
  }

  /** Drags a tile from the library onto a point of `target`. */
  async dragOnto(tile: Locator, target: Locator, { at = [0.5, 0.5], beforeRelease }: DragOptions = {}) {
    await tile.scrollIntoViewIfNeeded();
    const [from, to] = [await pointOn(tile, [0.5, 0.5]), await pointOn(target, at)];
    await this.drag(tile, to.x - from.x, to.y - from.y, { beforeRelease });
  }

  /** Drops files from the system onto a point of `target`. */
  async dropFiles(files: string[], target: Locator, at: [number, number] = [0.5, 0.5]) {
    const session = await this.page.context().newCDPSession(this.page);
    const event = { ...(await pointOn(target, at)), data: { items: [], files, dragOperationsMask: 1 } };
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
      await session.send('Input.dispatchDragEvent', { type, ...event });
    await session.detach();
  }

  /** Runs a command by its name, from the palette. */
  async command(name: string) {
    await this.press('Mod+k');
    await this.page.getByRole('dialog').getByRole('combobox').fill(name);
    await expect(this.page.getByRole('dialog').getByRole('option', { selected: true })).toContainText(name);
    await this.press('Enter');
  }

  /** Pixels a second, by the ruler. */
  scale() {
    const tick = this.page.locator('.tick').nth(1);
    return tick.evaluate(({ style, textContent }) => parseFloat(style.left) / parseFloat(textContent));
  }

  async seek(seconds: number) {
    await this.page
      .locator('[data-lane="ruler"] .lane-body')
      .click({ position: { x: seconds * (await this.scale()), y: 14 } });
  }

  /** The timecode in seconds, at 30 frames a second. */
  async time() {
    const [minutes, seconds, frames] = (await this.page.getByRole('timer').innerText()).split(':').map(Number);
    return minutes * 60 + seconds + frames / 30;
  }

  async ready() {
    await expect(this.preview).toHaveAttribute('aria-busy', 'false', { timeout: 120_000 });
  }

  /** The mean colour on screen of a part of the preview, given as shares of the frame. */
  async colour([left, top, right, bottom]: number[]) {
    const { x, y, width, height } = await this.preview.boundingBox();
    const clip = {
      x: x + left * width,
      y: y + top * height,
      width: (right - left) * width,
      height: (bottom - top) * height,
    };
    const { data, channels } = decode(await this.page.screenshot({ clip }));
    const sums = [0, 0, 0];
    data.forEach((value, index) => index % channels < 3 && (sums[index % channels] += value));
    const [red, green, blue] = sums.map((sum) => (sum * channels) / data.length);
    return { red, green, blue };
  }

  /** Saves, and gives what is then in the file. */
  async saved() {
    // A clean piece says "Saved" already, so only a new file shows that this save has happened.
    const stamp = () => statSync(this.file, { bigint: true, throwIfNoEntry: false })?.ctimeNs;
    const before = stamp();
    await this.press('Mod+s');
    await expect.poll(stamp).not.toBe(before);
    await expect(this.fileState).toHaveText('Saved');
    return JSON.parse(readFileSync(this.file, 'utf8'));
  }

  async exportAs(item: string, output: string) {
    await this.button('Quick export').click();
    await this.page.getByRole('menuitem', { name: item }).click();
    await this.studio.answerFile(output);
  }

  async exported(output: string) {
    await expect(this.page.getByRole('status').filter({ hasText: 'Exported' })).toContainText(output, {
      timeout: 120_000,
    });
  }
}
