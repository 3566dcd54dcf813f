import { expect } from '@playwright/test';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { SEAL_PIECE, test } from './studio/fixture';
import { seriousViolations } from './support/accessibility';

const SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><rect width="5" height="5"/></svg>';

test('the studio asks before any export that would lack something, and offers to mend it', async ({ open, at }) => {
  const [seal] = SEAL_PIECE.shots[0].beats;
  const beats = [
    { ...seal, name: 'Logo', start: 0, params: { source: 'lost.svg', szie: 0.3 } },
    { gesture: 'reveal', start: 0.9, params: { text: 'Tea', font: 'Nobody' } },
  ];
  const piece = { ...SEAL_PIECE, width: 64, height: 36, shots: [{ duration: 1, beats }] };
  writeFileSync(at('square.svg'), SQUARE);
  mkdirSync(at('others'));
  writeFileSync(at('others/rain.moyun'), JSON.stringify({ ...SEAL_PIECE, tracks: [{ source: 'rain.wav' }] }));
  const user = await open({
    ...piece,
    tracks: [{ source: 'song.wav' }],
    mix: { textures: { solo: true } },
    deliveries: [{ name: 'Client', layouts: [null, 'tall'] }],
  });
  const dialog = user.page.getByRole('dialog', { name: 'The export would not be complete' });
  const lines = dialog.getByRole('listitem');
  const answer = (name, line?) => user.button(name, line ? lines.filter({ hasText: line }) : dialog).click();

  await user.command('Export Storyboard (PDF)');
  await expect(lines).toHaveText([/"size".*Logo › params\.szie/, /"lost\.svg".*Shot 1 › Logo/, /"Nobody"/]);
  await user.press('Escape');

  await user.press('Home');
  await user.command('Save Frame');
  await expect(lines).toHaveText([/szie/, /lost\.svg/]);
  await answer('Export Anyway');
  await user.studio.answerFile(at('frame.png'));
  await expect.poll(() => existsSync(at('frame.png')), { timeout: 60_000 }).toBe(true);

  await user.press('Mod+4');
  await user.command('Add a Piece to the Delivery');
  await user.studio.answerFile(at('others/rain.moyun'));
  await user.button('Export 2 files…').click();
  await expect(lines).toHaveText([
    /"tall"/,
    /szie/,
    /lost/,
    /Nobody/,
    /Melody/,
    /Imported/,
    /"tall".*rain/,
    /rain\.wav/,
  ]);
  expect(await seriousViolations(user.page)).toEqual([]);
  await answer('Remove', 'Client');
  await answer('Correct');
  await answer('Turn Solo Off', 'Melody');
  await answer('Relink…', 'lost.svg');
  await user.studio.answerFile(at('square.svg'));
  await expect(lines).toHaveText([/Nobody/, /song\.wav/, /rain\.wav/]);
  await answer('Cancel');
  const saved = await user.saved();
  expect(saved.shots[0].beats[0].params).toEqual({ source: 'square.svg', size: 0.3 });
  expect(saved).toMatchObject({ deliveries: [{ layouts: [null] }], mix: { textures: { solo: false } } });

  await user.command('Export Sound (WAV)');
  await expect(lines).toHaveText([/song\.wav/]);
  await answer('Export Anyway');
  await user.studio.answerFile(at('mix.wav'));
  await expect.poll(() => existsSync(at('mix.wav')), { timeout: 60_000 }).toBe(true);
});
