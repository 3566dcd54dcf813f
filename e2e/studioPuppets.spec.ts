import { expect } from '@playwright/test';
import { copyFileSync, writeFileSync } from 'node:fs';
import { test } from './studio/fixture';
import { seriousViolations } from './support/accessibility';
import { FISH, FISH_SIZE, fishPsd } from './support/fishPsd';
import { decodeFrame } from './support/media';
import { moyun } from './support/moyun';

test('a layered fish is rigged, posed and checked by pointer', async ({ open, at }) => {
  writeFileSync(at('fish.psd'), fishPsd());
  const user = await open({ version: 1, width: 480, height: 270, fps: 10, shots: [{ duration: 4 }] });
  const { page } = user;
  const sheet = page.locator('.bench-sheet').first();
  const audit = page.getByRole('status', { name: 'Flip audit' });
  const table = page.getByRole('table', { name: 'Meshes' });
  const fitted = () => expect(page.locator('.bench-pane canvas').first()).toHaveAttribute('aria-busy', 'false');
  const grip = (name: string) => page.locator(`[data-grip="${name}"]`);
  const tool = (name: string) => user.button(name, page.getByRole('group', { name: 'Tools' })).click();
  const rig = async () => (await user.saved()).resources.puppets.fish;
  /** Through places in the drawing, given as x, y, x, y… */
  const draw = async (...places: number[]) => {
    const { x, y, width } = await sheet.boundingBox();
    const scale = width / FISH_SIZE.width;
    for (let index = 0; index < places.length; index += 2) {
      await page.mouse.move(x + scale * places[index], y + scale * places[index + 1], { steps: index ? 2 : 1 });
      if (!index) await page.mouse.down();
    }
    await page.mouse.up();
  };

  await test.step('a dropped PSD becomes a puppet', async () => {
    await user.dropFiles([at('fish.psd')], user.preview);
    await expect(page.getByText('“fish” is in the piece, in 7 parts')).toBeVisible();
    await fitted();
  });

  await test.step('bones take the parts that they are drawn on', async () => {
    await tool('Bones');
    await draw(930, 360, 1140, 360);
    await draw(975, 275, 915, 225);
    await draw(915, 225, 845, 190);
    await page.getByRole('switch', { name: 'Reaches (IK)' }).click();
    const { bones } = await rig();
    expect(bones.map(({ part }) => part)).toEqual([undefined, 'fin-left', 'fin-left']);
    expect(bones.map(({ parent }) => parent)).toEqual([undefined, 'bone', 'bone-2']);
  });

  await test.step('a tail is drawn, and a soft brush painted', async () => {
    await tool('Tail');
    await draw(860, 360, 600, 360, 350, 360, 150, 360);
    await tool('Soft brush');
    await page.getByRole('slider', { name: 'Hardness' }).fill('0.3');
    await draw(950, 470, 905, 505, 860, 535);
    const { tails, brushes } = await rig();
    expect(tails[0].parts).toEqual(expect.arrayContaining(['body', 'tail']));
    expect(brushes).toMatchObject([{ parts: ['fin-right'], root: {} }]);
    expect(brushes[0].dabs[0]).toMatchObject({ hardness: 0.3 });
    expect(await seriousViolations(page)).toEqual([]);
  });

  await test.step('dragging sets keys, which the curve editor shows', async () => {
    await tool('Pose');
    await user.seek(2);
    await user.drag(grip('Bone 1: tip'), 0, -12);
    await user.drag(grip('Bone 3: tip'), 8, 0);
    await user.drag(grip('Tail 1: 4'), 10, -50);
    await user.drag(grip('Soft brush 1: pull'), 0, -5);
    const { keys } = (await user.saved()).shots[0].beats[0];
    expect(Object.keys(keys).sort().join(' ')).toBe(
      'bone-3.x bone-3.y bone.turn brush.x brush.y tail-2.bend1 tail-2.bend2 tail-2.bend3 tail-2.bend4',
    );
    expect(keys['bone.turn']).toEqual([
      { time: 0, value: 0 },
      { time: 2, value: expect.closeTo(-6, -1) },
    ]);
    await expect(user.button('Bone 1 · Turn')).toBeVisible();
    await expect(audit).toContainText('No flips in 160 quarter frames');
  });

  await test.step('a pull too far is marked, remarked on, and undone', async () => {
    await user.drag(grip('Soft brush 1: pull'), 70, -50);
    await expect(audit).toContainText(/Triangles flipped: \d+ \(fin-right.*geometry only/);
    await expect(page.locator('.clip-flips')).toBeVisible();
    await user.press('c');
    await expect(page.getByRole('dialog', { name: 'Critique' })).toContainText('“fin-right” folds over itself');
    await user.press('Escape', 'Mod+z');
    await expect(page.locator('.clip-flips')).toBeHidden();
  });

  await test.step('a moved part takes its brush along, and a redrawn picture lands on it', async () => {
    const finOf = ({ parts }) => parts.find(({ id }) => id === 'fin-right');
    const before = await rig();
    await user.button('fin-right', page.getByRole('region', { name: 'Parts' })).click();
    await user.type('Top', String(finOf(before).y + 30));
    const chooser = page.waitForEvent('filechooser');
    await user.button('Replace Picture…').click();
    await (await chooser).setFiles(`${FISH}/fin-right.png`);
    await expect(page.getByText('“fin-right” has its new picture')).toBeVisible();
    const after = await rig();
    expect(finOf(after)).toMatchObject({ y: finOf(before).y + 30, states: [{ x: 0, y: 0 }] });
    expect(after.brushes[0].root.from[1]).toBeCloseTo(before.brushes[0].root.from[1] + 30);
    await fitted();
  });

  await test.step('the table sorts, and follows a re-meshing and its undo', async () => {
    await user.button('Show the Mesh Table').click();
    await user.button('Triangles', table).dblclick();
    await expect(table.getByRole('rowheader').first()).toHaveText('body');
    const before = await table.innerText();
    await user.button('fish', page.getByRole('region', { name: 'In this piece' })).click();
    await user.button('Re-mesh for Its Size').click();
    await fitted();
    expect(await table.innerText()).not.toBe(before);
    await user.press('Mod+z');
    await fitted();
    expect(await table.innerText()).toBe(before);
    await user.button('Show the Mesh Table').click();
  });

  await test.step('each comparison is scrubbed beside the puppet', async () => {
    for (const [command, name] of [
      ['Compare with a Plain Grid', 'Plain grid'],
      ['Compare Without Soft Brushes', 'Without soft brushes'],
    ]) {
      await user.button(command).click();
      const pictures = () => page.locator('.bench-pane canvas').evaluateAll((all) => all.map((one) => one.toDataURL()));
      await expect(page.getByRole('img', { name })).toHaveAttribute('aria-busy', 'false');
      await user.seek(1);
      const early = await pictures();
      await user.seek(2);
      await expect.poll(async () => new Set([...early, ...(await pictures())]).size).toBe(4);
    }
  });

  await test.step('cropped, saved and reopened, it renders the same pixels', async () => {
    await user.press('Mod+2');
    await user.command('Save Frame…');
    await user.studio.answerFile(at('before.png'));
    await expect(page.getByRole('status').filter({ hasText: 'before.png' })).toBeVisible();
    await user.press('Mod+5');
    await user.button('Crop to the Parts').click();
    expect((await rig()).height).toBeLessThan(FISH_SIZE.height);
    expect(await moyun(['still', user.file, '--time', '2', '-o', at('after.png')])).toMatchObject({ code: 0 });
    const [before, after] = ['before.png', 'after.png'].map((name) => decodeFrame(at(name)));
    expect(before.filter((level, index) => Math.abs(level - after[index]) > 1).length).toBe(0);
  });
});

test('what is in hand follows the playhead, and outlasts the undoing of a rename', async ({ open, at }) => {
  copyFileSync(`${FISH}/barbels.png`, at('part.png'));
  const part = (id: string) => ({ id, states: [{ id, source: `${id}.png` }] });
  const rig = { ...FISH_SIZE, parts: [part('part')], bones: [{ id: 'arm', from: [600, 360], to: [900, 360] }] };
  const shot = (id: string, start: number, puppet = 'Second') => ({
    duration: 2,
    beats: [{ id, name: id, gesture: 'puppet', start, duration: 1, params: { puppet } }],
  });
  const user = await open({
    ...{ version: 1, width: 160, height: 90, fps: 10, shots: [shot('early', 0), shot('late', 0.5)] },
    resources: {
      puppets: { First: rig, Second: rig },
      textures: { First: { kind: 'weave' }, Second: { kind: 'weave', seed: 2 } },
    },
  });
  const { page } = user;
  const tip = page.locator('[data-grip="arm: tip"]');
  const name = page.getByRole('textbox', { name: 'Name', exact: true });

  await test.step('posing keys the beat under the playhead, whichever is selected', async () => {
    await user.clip('Beats', /^early/).click();
    await user.press('Mod+5', 'p');
    await user.seek(3.5);
    await user.drag(tip, 0, 40);
    const [early, late] = (await user.saved()).shots.map(({ beats }) => beats[0].keys);
    expect([early, late['arm.turn'].map(({ time }) => time)]).toEqual([undefined, [0, 1]]);
    await user.seek(2.2);
    await expect(tip).toBeHidden();
    await user.button('Go to Its Beat').click();
    await expect(tip).toBeVisible();
    await expect(page.getByRole('timer')).toHaveText('00:02:05');
  });

  for (const [kind, keys] of [
    ['puppet', 'Mod+5'],
    ['texture', 'Mod+3'],
  ]) {
    await test.step(`a renamed ${kind} stays in hand`, async () => {
      await user.press(keys);
      await user.button('Second', page.locator('.library:visible')).click();
      // A whole number is listed before other names.
      await user.type('Name', '2024');
      await expect(page.getByRole('heading', { name: '2024' })).toBeVisible();
      await user.button('Undo').click();
      await expect(name).toHaveValue('Second');
      await user.button('Redo').click();
      await expect(name).toHaveValue('2024');
    });
  }
});

test('the audit gives no tick while a picture is missing', async ({ open }) => {
  const parts = [{ id: 'wing', states: [{ id: 'plain', source: 'gone.png' }] }];
  const user = await open({
    ...{ version: 1, width: 160, height: 90, resources: { puppets: { Bird: { width: 90, height: 90, parts } } } },
    shots: [{ duration: 1, beats: [{ gesture: 'puppet', params: { puppet: 'Bird' } }] }],
  });
  await user.press('Mod+5');
  const audit = user.page.getByRole('status', { name: 'Flip audit' });
  await expect(audit).toContainText('Not checked, for want of a picture: wing');
  await expect(audit).not.toContainText('No flips');
  await expect(audit.locator('.lucide-check')).toHaveCount(0);
});
