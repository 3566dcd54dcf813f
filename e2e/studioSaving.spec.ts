import { expect } from '@playwright/test';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { test } from './studio/fixture';
import { leaveTilesUnpainted } from './support/leaveTilesUnpainted';

const drawing = (name: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><title>${name}</title><path d="M1 1H8V8Z"/></svg>`;
const paper = (name: string) => JSON.stringify({ version: 1, kind: 'paper', name, paper: 'kozo' });

test('saving and reloading keep each picture, comment and typed word', async ({ open, at }) => {
  const files = {
    'sea/logo.svg': drawing('fish'),
    'sky/logo.svg': drawing('bird'),
    'data/presets/One.json': paper('One'),
    'data/presets/Two.json': paper('Two'),
    'sky/got.moyun': `{ "version": 1, "width": 160, "height": 90, "shots": [{ "duration": 2, "beats": [
      { "gesture": "reveal", "params": { "source": "../sea/logo.svg" } }, // their logo
    ] }] }`,
  };
  for (const folder of ['sea', 'sky', 'data/presets']) mkdirSync(at(folder), { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(at(name), text);
  const user = await open({ version: 1, width: 160, height: 90, shots: [{ duration: 2 }] }, { userData: at('data') });
  const { page, studio } = user;
  const clips = user.lane('Beats').locator('.lane-body').getByRole('button');
  const drawn = async () =>
    (await user.saved()).shots[0].beats.map(
      ({ params }) => /fish|bird/.exec(readFileSync(at('sky', params.source), 'utf8'))[0],
    );
  page.on('dialog', (dialog) => dialog.accept().catch(() => {}));

  await test.step('a fish and a bird of one name stay themselves, through undo and a reload', async () => {
    await user.dropFiles([at('sea/logo.svg')], user.preview);
    await expect(clips).toHaveCount(1);
    await user.press('Mod+Shift+s');
    await studio.answerFile((user.file = at('sky/Pond.moyun')));
    await expect(clips).toContainText(['logo-2']);
    await user.dropFiles([at('sky/logo.svg')], user.preview);
    await expect(clips).toHaveCount(2);
    expect(await drawn()).toEqual(['fish', 'bird']);
    await user.button('Undo').click();
    expect(await drawn()).toEqual(['fish']);
    await user.button('Redo').click();
    expect(await user.saved()).toMatchObject({ title: 'Pond' });
    await page.reload();
    await leaveTilesUnpainted(page);
    await expect(clips).toHaveCount(2);
    await user.type('Start', '0.25');
    expect(await drawn()).toEqual(['fish', 'bird']);
  });

  await test.step('typed text is saved beside a search, and is kept against a crash', async () => {
    await user.tab('Presets');
    await page.getByRole('searchbox').fill('zzz');
    await user.field('Start').click();
    await page.keyboard.type('0.5');
    await user.press('Mod+s');
    await expect.poll(() => JSON.parse(readFileSync(user.file, 'utf8')).shots[0].beats[0].start).toBe(0.5);
    await user.field('Start').click();
    await page.keyboard.type('0.75');
    const kept = () =>
      JSON.parse(
        JSON.parse(readFileSync(at('data/recovery', readdirSync(at('data/recovery'))[0], 'work.json'), 'utf8')).text,
      );
    await expect(() => expect(kept().shots[0].beats[0].start).toBe(0.75)).toPass();
    // Escape would leave the piece unsaved if the field had lost the focus meanwhile, and Open would then ask first.
    expect((await user.saved()).shots[0].beats[0].start).toBe(0.75);
  });

  await test.step('each deleted preset can be put back', async () => {
    await page.getByRole('searchbox').fill('paper o');
    await expect(page.locator('.preset-own')).toHaveText(['OnePaper', 'TwoPaper']);
    for (const name of ['One', 'Two']) {
      await user.button(`Rename, export or delete ${name}`).click();
      await user.button('Delete', page.getByRole('dialog')).click();
    }
    await expect(user.button('Put Back')).toHaveCount(2);
    await user.button('Put Back').first().click();
    await expect(page.locator('.preset-own')).toHaveText(['OnePaper']);
  });

  await test.step('a received piece is asked about, and is saved into a new folder with its comment', async () => {
    await user.press('Mod+o');
    await studio.answerFile(at('sky/got.moyun'));
    expect(await studio.answerQuestion('Don’t Allow')).toContain('outside its folder');
    await expect(page.getByRole('alert')).toContainText('was not allowed');
    await user.press('Mod+Shift+s');
    if (studio.app) mkdirSync(at('sky/new'));
    else {
      await user.button('New Folder').click();
      await page.keyboard.type('new\n');
      await expect(page.locator('.shell-place')).toContainText(at('sky/new'));
    }
    await studio.answerFile(at('sky/new/got.moyun'));
    await studio.answerQuestion('Save Without Them');
    await expect.poll(() => readdirSync(at('sky/new'))).toEqual(['got.moyun']);
    expect(readFileSync(at('sky/new/got.moyun'), 'utf8')).toContain('} // their logo');
  });

  await test.step('a dropped piece has the picture that is dropped with it', async () => {
    await user.dropFiles([at('sky/Pond.moyun'), at('sky/logo.svg'), at('sky/logo-2.svg')], user.preview);
    await expect(clips).toHaveCount(2);
    await expect(page.getByRole('status').filter({ hasText: 'opened as a copy' })).toHaveCount(studio.app ? 0 : 1);
    await user.press('Mod+Shift+s');
    await studio.answerFile(at('sky/new/Pond.moyun'));
    await expect.poll(() => readdirSync(at('sky/new'))).toEqual(['Pond.moyun', 'got.moyun', 'logo-2.svg', 'logo.svg']);
  });
});
