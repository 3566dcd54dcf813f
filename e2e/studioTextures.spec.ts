import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { test } from './studio/fixture';
import { seriousViolations } from './support/accessibility';

test('a texture is tuned, exported, restored and painted on', async ({ open, at }) => {
  const later = { duration: 2, beats: [{ gesture: 'seal', start: 0, duration: 0.5 }] };
  const user = await open({ version: 1, width: 320, height: 180, shots: [{ duration: 6 }, later] });
  const { page } = user;
  const preview = page.getByRole('img', { name: 'Texture preview' });
  const picture = async () => {
    await expect(preview).toHaveAttribute('aria-busy', 'false');
    return preview.evaluate((canvas: HTMLCanvasElement) =>
      canvas.getContext('2d').getImageData(300, 300, 12, 12).data.join(),
    );
  };
  const textures = async () => (await user.saved()).resources?.textures;

  await test.step('looking changes nothing, and a drag is one step to undo', async () => {
    // A beat that stays selected in another shot must not draw the texture there.
    await user.clip('Beats', 'Seal').click();
    await user.press('Home', 'Mod+3');
    const first = await picture();
    await user.press('Alt+2');
    expect(await picture()).not.toBe(first);
    await user.press('Alt+1');
    await expect(user.fileState).toHaveText('Saved');
    await user.drag(user.field('Density'), -30);
    expect(await picture()).not.toBe(first);
    await user.press('Mod+z');
    expect(await picture()).toBe(first);
    expect(await textures()).toBeUndefined();
  });

  await test.step('seed, name and colours are kept in the piece', async () => {
    await user.button('Seed 4').click();
    await user.type('Name', 'Denim');
    await user.type('Hex colour', '102040');
    expect(await textures()).toMatchObject({
      Denim: { kind: 'weave', seed: 4, palette: expect.arrayContaining(['#102040']) },
    });
    expect(await seriousViolations(page)).toEqual([]);
  });

  await test.step('an export brings it back', async () => {
    const before = await textures();
    await user.button('Export Texture…').click();
    await user.choose('Output', 'Vectors (SVG)');
    await user.field('Height').fill('1152');
    await expect(page.locator('.texture-export canvas')).toHaveCSS('aspect-ratio', /^1\.77/);
    await user.choose('Shape', 'Laid out anew: tiles both ways');
    await expect(page.locator('.texture-export canvas')).toHaveAttribute('height', '162');
    await user.field('Height').fill('64');
    await user.type('Width', '64');
    await user.studio.answerFile(at('Denim.svg'));
    await user.exported(at('Denim.svg'));
    expect(readFileSync(at('Denim.svg'), 'utf8')).toContain('width="64"');
    await user.button('Delete Texture').click();
    await user.dropFiles([at('Denim.svg')], preview);
    await expect(page.getByText('Texture restored')).toBeVisible();
    expect(await textures()).toEqual(before);
  });

  await test.step('it is saved as a preset with a note', async () => {
    await user.button('Save as Preset…').click();
    await page.getByLabel('Note to yourself').fill('For jackets');
    await user.button('Save', page.getByRole('dialog')).click();
    await expect(user.button('Denim', page.getByRole('region', { name: 'Your presets' }))).toHaveAttribute(
      'title',
      /For jackets/,
    );
  });

  await test.step('it becomes paper, and a beat', async () => {
    await user.button('Use as Paper').click();
    await user.ready();
    await expect.poll(() => user.colour([0.05, 0.6, 0.2, 0.9]).then(({ red, blue }) => blue - red)).toBeGreaterThan(15);
    await user.button('Edit this texture').click();
    await user.button('Add as Beat').click();
    expect((await user.saved()).shots[0]).toMatchObject({
      texture: { name: 'Denim' },
      beats: [{ gesture: 'texture', params: { texture: 'Denim' } }],
    });
  });
});
