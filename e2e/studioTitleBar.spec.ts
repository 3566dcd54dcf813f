import { expect } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { test } from './studio/fixture';

const PIECE = { version: 1, title: 'Spring rain over the lake', width: 160, height: 90, shots: [{ duration: 300 }] };
const WIDTHS = [960, 1024, 1100, 1200, 1201, 1280, 1400, 1560];

/** What is printed over something else or outside the bar, and how much of the title shows. */
function measure(bar: HTMLElement) {
  const items = [...bar.querySelectorAll('button, h1, [role="status"]')].map((item) => {
    const { left, right, top, bottom } = item.getBoundingClientRect();
    // A button's words may spill out of it.
    const spill = item.matches('button') ? item.scrollWidth - item.clientWidth : 0;
    return { name: item.textContent || item.ariaLabel, left, right: right + spill, top, bottom };
  });
  const whole = bar.getBoundingClientRect();
  const faults = items.flatMap((a, index) => [
    ...(a.right > innerWidth || a.bottom > whole.bottom ? [`${a.name} is outside`] : []),
    ...items
      .slice(0, index)
      .filter((b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom && b.top < a.bottom)
      .map((b) => `${a.name} is over ${b.name}`),
  ]);
  return { faults, titlePixels: bar.querySelector('h1').clientWidth };
}

for (const language of ['en-US', 'zh-CN'] as const) {
  test(`the title bar holds all that it shows at every width, in ${language}`, async ({ open, at }) => {
    const user = await open(PIECE, { language });
    const { page, studio } = user;
    const sweep = async (leastTitlePixels: number) => {
      for (const width of WIDTHS) {
        await studio.resize({ width, height: 600 });
        const { faults, titlePixels } = await page.locator('.title-bar').evaluate(measure);
        expect.soft(faults, `at ${width} px`).toEqual([]);
        expect.soft(titlePixels, `the title at ${width} px`).toBeGreaterThan(leastTitlePixels);
      }
    };
    await sweep(100);

    // At its fullest, it also has unsaved changes, a notice that was folded, and an export.
    await user.press('m');
    writeFileSync(user.file, '{');
    await user
      .button(/Dismiss|忽略/)
      .first()
      .click();
    await expect(page.locator('.notice-count')).toBeVisible();
    await user.button(/Quick export|快速导出/).click();
    await page.getByRole('menuitem', { name: /Export Film|导出影片/ }).click();
    await studio.answerFile(at('a film with a long name.mp4'));
    await expect(page.locator('.export-progress')).toBeVisible();
    await sweep(50);
    await user.button(/Cancel export|取消导出/).click();
  });
}
