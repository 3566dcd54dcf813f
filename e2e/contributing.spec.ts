import { expect } from '@playwright/test';
import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { openLab } from './lab/openLab';
import type * as Picture from './lab/picture.page';
import { differingPixels } from './pictures/measure';
import { SMALL } from './pictures/usePictureLab';
import { ROOT } from './support/moyun';
import { test } from './support/scratch';

test("the contributor's page makes a gesture of one folder and one line", async ({ scratch }) => {
  for (const folder of ['core', 'assets', 'renderer/base/baking', 'e2e/lab'])
    cpSync(folder, scratch.path(folder), { recursive: true });
  // The copy finds its own core first, and every library in the checkout.
  symlinkSync(`${ROOT}/node_modules`, scratch.path('node_modules'), 'junction');
  for (const user of ['e2e', 'renderer']) {
    mkdirSync(scratch.path(`${user}/node_modules/@moyun`), { recursive: true });
    symlinkSync(scratch.path('core'), scratch.path(`${user}/node_modules/@moyun/core`), 'junction');
  }
  const page = readFileSync('docs/contributing.md', 'utf8');
  for (const [, file, code] of page.matchAll(/^`(core\/library\/gestures\/ripples\/\S+)`.*?^```\w+\n(.*?)^```/gms))
    scratch.write(file, code);
  const registry = readFileSync('core/library/gestures/registry.ts', 'utf8').replace('Gesture[] = [', '$& ripples,');
  scratch.write('core/library/gestures/registry.ts', `import { ripples } from './ripples';\n${registry}`);

  const lab = await openLab<typeof Picture>(scratch.path('e2e/lab/picture.page.ts'));
  const draw = async (time: number, params = {}) =>
    (
      await lab.call('frames', { shots: [{ duration: 9, beats: [{ gesture: 'ripples', start: 1, params }] }] }, [
        { time, ...SMALL },
      ])
    )[0];
  try {
    const [bare, early, late, few] = [await draw(0), await draw(1.5), await draw(5), await draw(5, { rings: 1 })];
    expect(differingPixels(early, bare, 8)).toBeGreaterThan(100);
    expect(differingPixels(late, bare, 8)).toBeGreaterThan(differingPixels(early, bare, 8));
    expect(differingPixels(late, few, 8)).toBeGreaterThan(100);
    await expect(draw(5, { rings: 99 })).rejects.toThrow(/rings/);
  } finally {
    await lab.close();
  }
});
