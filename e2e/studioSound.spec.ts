import { expect } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { SEAL_PIECE, test } from './studio/fixture';
import { writeSong } from './support/writeSong';

/** Taps whatever the page sends to the speakers, and gives a way to read its level. */
async function listen(page) {
  await page.evaluate(() => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (target, ...rest) {
      if (target instanceof AudioDestinationNode && this.context instanceof AudioContext) {
        connect.call(this, (globalThis.ear ??= new AnalyserNode(this.context, { fftSize: 16384 })));
      }
      return connect.call(this, target, ...rest);
    };
  });
  return () =>
    page.evaluate(() => {
      const samples = new Float32Array(16384);
      globalThis.ear?.getFloatTimeDomainData(samples);
      return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
    });
}

const OFTEN = { intervals: [100] };

test('cues are heard, changed, detached, added and mixed', async ({ open, at }) => {
  const user = await open();
  const { page } = user;
  const heard = await listen(page);
  const second = await user.scale();
  const startOf = async (name) =>
    parseFloat(await user.clip('Cues', name).evaluate(({ style }) => style.left)) / second;

  await test.step('a click auditions a cue', async () => {
    expect(await heard()).toBe(0);
    await user.clip('Cues', 'Gong').click();
    await expect.poll(heard, OFTEN).toBeGreaterThan(0.01);
  });

  await test.step('a cue moves with its beat until it is detached', async () => {
    const [gong, brush] = [await startOf(/^Gong/), await startOf('Brush')];
    await user.button('Detach').click();
    await user.drag(user.clip('Beats', 'Seal'), second);
    await user.drag(user.clip('Beats', 'Circle'), second / 2);
    expect(await startOf(/^Gong/)).toBeCloseTo(gong);
    expect(await startOf('Brush')).toBeCloseTo(brush + 0.5);

    await user.clip('Cues', 'Brush').click();
    await user.type('Reverb send', '55');
    await page.getByRole('switch', { name: 'Mute' }).click();
    const [change] = Object.values((await user.saved()).shots[0].beats[0].cues);
    expect(change).toMatchObject({ muted: true, params: { send: 0.55 } });
  });

  await test.step('notes are suggested, and free cues added and dragged', async () => {
    await user.tab('Sound');
    await user.button('Suggest Notes').first().click();
    await expect(user.clip('Cues', /^(Flute|Pluck) [A-G]/).first()).toBeVisible();
    await user.press('Mod+z', 'Home');
    await user.button('Flute').click();
    await user.type('Note', 'F#4');
    await user.type('Length', '6');
    await user.drag(user.clip('Cues', 'Flute F♯4'), second / 2);
    const flute = { voice: 'flute', start: 0.5, params: { note: 66, length: 6 } };
    expect((await user.saved()).cues).toMatchObject([{ voice: 'gong' }, flute]);
  });

  await test.step('an edit while playing is heard without a stop', async () => {
    await user.tab('Mixer');
    await user.press('Space');
    await user.button('Solo Imported').click();
    await expect(page.getByRole('status', { name: 'Measured loudness' })).toContainText('Silent');
    await expect.poll(heard, OFTEN).toBe(0);
    await user.button('Solo Imported').click();
    await expect.poll(heard, OFTEN).toBeGreaterThan(0.01);
    await user.button('Pause').click();
  });

  await test.step('the meter agrees with the exported file, and a stem exports', async () => {
    await user.type('Target', '-23');
    await expect(page.getByRole('status', { name: 'Measured loudness' })).toContainText(/−(23\.0|22\.9|23\.1)/);
    await user.button('Export Melody Stem (WAV)…').click();
    await user.studio.answerFile(at('melody.wav'));
    await user.exported(at('melody.wav'));
    await user.exportAs('Export Sound (WAV)…', at('mix.wav'));
    await user.exported(at('mix.wav'));
    const loudness = (file) => {
      const { stderr } = spawnSync('ffmpeg', ['-i', file, '-af', 'ebur128=framelog=verbose', '-f', 'null', '-']);
      return Number(/I:\s+(\S+) LUFS/.exec(String(stderr))[1]);
    };
    expect(Math.abs(loudness(at('mix.wav')) + 23)).toBeLessThan(0.5);
    expect(loudness(at('melody.wav'))).toBeGreaterThan(-40);
  });
});

test('a song is relinked, imported, trimmed and marked, and a beat snaps to it', async ({ open, at }) => {
  writeSong(at('song.wav'));
  writeFileSync(at('broken.mp3'), 'This is not sound.');
  const user = await open({ ...SEAL_PIECE, tracks: [{ source: 'broken.mp3' }] });
  const { page, studio } = user;
  const second = await user.scale();
  const song = user.clip('Tracks', 'song.wav');

  await test.step('an undecodable track is named and relinked', async () => {
    await expect(page.getByRole('alert')).toContainText('broken.mp3');
    await user.button('Relink…').click();
    await studio.answerFile(at('song.wav'));
    await expect(page.getByRole('alert')).toBeHidden();
    await song.click();
    await user.press('Delete');
  });

  await test.step('only a file that decodes is imported', async () => {
    await user.press('Mod+i');
    await studio.answerFile(at('broken.mp3'));
    await expect(page.getByRole('alert')).toContainText('broken.mp3');
    await expect(user.lane('Tracks')).toBeHidden();
    await user.press('Mod+i');
    await studio.answerFile(at('song.wav'));
    await expect(song.locator('.waveform')).toBeVisible();
  });

  await test.step('it is moved, trimmed and shaped', async () => {
    await user.drag(song, second / 2);
    await user.drag(song, second, 0, { at: [0.004, 0.5] });
    await user.type('Gain', '-3');
    await user.type('Fade out', '1');
    await user.type('Duck the score', '9');
    const track = { source: 'song.wav', start: 1.5, trim: 1, gain: -3, fadeOut: 1, duck: 9 };
    expect((await user.saved()).tracks).toMatchObject([track]);
  });

  await test.step('a beat snaps to an onset', async () => {
    await user.button('Most').click();
    await expect(user.clip('Markers', /^Marker at/)).toHaveCount(4);
    await user.drag(user.clip('Beats', 'Seal'), (3.61 - 5) * second + 4);
    const { markers, shots } = await user.saved();
    expect(markers[1].time).toBeCloseTo(3.61, 1);
    // Its print shows 0.06 s in, on the frame of the hit.
    expect(shots[0].beats[0].start + 0.06).toBeCloseTo(3.6, 2);
    await user.clip('Markers', /^Marker at 3.6/).click();
    await user.button('Stroke').click();
    expect((await user.saved()).shots[0].beats[1].start + 0.055).toBeCloseTo(3.6, 1.7);
  });

  await test.step('markers are tapped in while playing, and laid on a tempo', async () => {
    await user.press('Home', 'Space');
    await expect.poll(() => user.time(), OFTEN).toBeGreaterThan(0.5);
    await user.press('m', 'Space');
    await user.button('Markers and Tempo').click();
    await user.button('Lay a grid').click();
    await user.type('Tempo', '96');
    await user.choose('Mark every', '4 counts');
    await song.click();
    await user.button('Markers and Tempo').click();
    await expect(user.field('Tempo')).toHaveValue('96 bpm');
    const { markers } = await user.saved();
    const times = (kind) => markers.filter((marker) => marker.kind === kind).map(({ time }) => time);
    expect(times('grid')).toEqual([0, 2.5, 5, 7.5]);
    expect(times('tapped')).toHaveLength(1);
    expect(times('tapped')[0]).toBeGreaterThan(0.5);
  });
});
