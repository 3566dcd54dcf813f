import { expect } from '@playwright/test';
import { copyFileSync } from 'node:fs';
import { SMALL_PIECE, test } from './studio/fixture';
import { FISH } from './support/fishPsd';
import { writePip } from './support/media';

test('in playback, edits of a puppet, a cue and a track land at the playhead', async ({ open, at }) => {
  copyFileSync(`${FISH}/fin-left.png`, at('fin.png'));
  writePip(at('song.wav'), 1, 100);
  const parts = [{ id: 'fin', states: [{ id: 'plain', source: 'fin.png' }] }];
  const fin = { width: 1280, height: 720, parts, bones: [{ id: 'bone', from: [985, 280], to: [860, 180] }] };
  const keyed = (name: string) => ({ [name]: [{ time: 0, value: 0 }] });
  const beats = [{ gesture: 'puppet', start: 1, duration: 90, params: { puppet: 'fin' }, keys: keyed('bone.turn') }];
  const user = await open({
    ...SMALL_PIECE,
    resources: { puppets: { fin } },
    shots: [{ duration: 100, beats }],
    cues: [{ name: 'Note', voice: 'wind', start: 1, params: { length: 30 }, keys: keyed('pan') }],
    tracks: [
      { name: 'Song', source: 'song.wav' },
      { name: 'Later', source: 'song.wav', start: 5, duration: 1 },
    ],
  });
  /** Plays from where the playhead rests at 2 s, acts once it has moved on, and gives the span in which it acted. */
  const playing = async (act: () => Promise<unknown>) => {
    await user.seek(2);
    await user.press('Space');
    await expect.poll(() => user.time(), { intervals: [50] }).toBeGreaterThan(3);
    const from = await user.time();
    await act();
    await user.button('Pause').click();
    const to = await user.time();
    return (time: number) =>
      expect([time > from - 0.01, time < to + 0.01], `${from} < ${time} < ${to}`).toEqual([true, true]);
  };

  await user.clip('Cues', /Note/).click();
  let expectWithin = await playing(async () => {
    await user.type('Pan', '50');
    await user.button('Key Level').click();
  });
  const { pan, level } = (await user.saved()).cues[0].keys;
  for (const key of [pan[1], level[0]]) expectWithin(1 + key.time);

  await user.clip('Tracks', /Song/).click();
  expectWithin = await playing(() => user.press('q'));
  const [song] = (await user.saved()).tracks;
  expectWithin(song.start);
  expect(song.trim).toBeCloseTo(song.start, 5);
  await user.press('Mod+z', 'r');
  await playing(() => user.type('Start', '2'));
  expect((await user.saved()).tracks.map(({ start }) => start)).toEqual([2, 7]);

  await user.press('Mod+5');
  await user.button('bone', user.page.getByRole('region', { name: 'Bones' })).click();
  expectWithin = await playing(async () => {
    await user.type('Turn', '20');
    await user.button('Key Amplitude').click();
  });
  const { keys } = (await user.saved()).shots[0].beats[0];
  for (const key of [keys['bone.turn'][1], keys.amplitude[0]]) expectWithin(1 + key.time);
});
