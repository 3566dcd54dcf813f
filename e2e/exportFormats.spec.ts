import { expect } from '@playwright/test';
import { succeed, TAGGED_BT709 } from './support/exporting';
import { HAS_ELECTRON } from './support/launchStudio';
import {
  decodeFrame,
  decodeSound,
  grainKept,
  layOver,
  loudestSecond,
  probe,
  worstPatchDifference,
  writePip,
} from './support/media';
import { test } from './support/scratch';

const WIDTH = 320;
const LAST = 11;
const LAST_PNG = 'frame-000011.png';

/** With one seed, full ink, thin ink and the accent cost one bake. */
const SEAL = { gesture: 'seal', seed: 1, duration: 0.2 };

/** Bare at first and at rest by the end, under a still camera, so most of each frame is never read back. */
const PIECE = {
  version: 1,
  width: WIDTH,
  height: 180,
  fps: 6,
  shots: [
    {
      duration: 2,
      camera: { params: { push: 0 } },
      beats: [
        { ...SEAL, start: 0.2, params: { x: 0.2, y: 0.6, size: 0.5, pigment: 'ink' } },
        { ...SEAL, start: 0.2, params: { x: 0.5, y: 0.6, size: 0.5, pigment: 'ink', strength: 0.35 } },
        { ...SEAL, start: 1, params: { size: 0.25 } },
      ],
    },
  ],
};

test('every format ends on the still, with its colours, its grain and its tags', async ({ scratch }) => {
  scratch.write('a.moyun', PIECE);
  await succeed(scratch, 'render a.moyun -o . --format mp4,webm,gif,png,mov,prores4444,x264 --name {format}');
  await succeed(scratch, `render a.moyun -o afresh/ --frames ${LAST}-${LAST}`);
  expect(scratch.read(`png/${LAST_PNG}`).equals(scratch.read(`afresh/${LAST_PNG}`))).toBe(true);

  const still = decodeFrame(scratch.path(`afresh/${LAST_PNG}`));
  for (const [name, stream, sound] of [
    ['mp4.mp4', { ...TAGGED_BT709, codec_name: 'h264' }, 'aac'],
    ['webm.webm', { ...TAGGED_BT709, codec_name: 'vp9' }, 'opus'],
    ['x264.mp4', { ...TAGGED_BT709, codec_name: 'h264', profile: 'High', pix_fmt: 'yuv420p' }, 'aac'],
    ['mov.mov', { ...TAGGED_BT709, codec_tag_string: 'apcn' }, 'pcm_s24le'],
    ['prores4444.mov', { ...TAGGED_BT709, codec_tag_string: 'ap4h' }, 'pcm_s24le'],
    ['gif.gif', { codec_name: 'gif', duration: '2.000000' }, undefined],
  ] as const) {
    const { video, audio } = probe(scratch.path(name));
    expect.soft(video, name).toMatchObject({ ...stream, width: WIDTH, height: 180, nb_read_frames: '12' });
    expect.soft(audio?.codec_name, name).toBe(sound);
    const frame = decodeFrame(scratch.path(name), LAST);
    expect.soft(worstPatchDifference(frame, still, WIDTH, 16), name).toBeLessThanOrEqual(3);
    // At this size the grain is about one level deep, which is the finest that software H.264 codes.
    expect.soft(grainKept(still, frame, WIDTH, 30), name).toBeGreaterThan(name === 'mp4.mp4' ? 0.35 : 0.5);
  }
});

for (const [runtime, env, formats] of [
  ['a browser', {}, ['webm', 'mov']],
  ['Electron', { MOYUN_BROWSER: 'none' }, ['webm']],
] as const) {
  const isElectron = runtime === 'Electron';
  test(
    `alpha from ${runtime} over the paper is the picture`,
    { tag: isElectron ? ['@electron', '@long'] : [] },
    async ({ scratch }) => {
      test.skip(isElectron && !HAS_ELECTRON);
      scratch.write('a.moyun', PIECE);
      await succeed(
        scratch,
        `render a.moyun -o . --frames ${LAST}-${LAST} --pass picture,paper,matte --name f{pass}`,
        env,
      );
      await succeed(scratch, `render a.moyun -o . --pass alpha --format png,${formats} --name ink`, env);
      const [picture, paper, matte] = ['f', 'fpaper', 'fmatte'].map((name) =>
        decodeFrame(scratch.path(`${name}/${LAST_PNG}`)),
      );
      // The Electron of the tests has no lossless VP9, so its alpha can be a level off.
      const slackOf = (name: string) => Number(isElectron && name.endsWith('webm'));
      const alphasOf = (rgba: Buffer) => rgba.filter((_, at) => at % 4 === 3);

      const ink = decodeFrame(scratch.path(`ink/${LAST_PNG}`), 0, 'rgba');
      expect(worstPatchDifference(layOver(ink, paper), picture, WIDTH, 1)).toBeLessThanOrEqual(4);
      expect(alphasOf(ink)).toEqual(matte.filter((_, at) => at % 3 === 0));
      for (const name of ['ink/frame-000000.png', ...formats.map((format) => `ink.${format}`)]) {
        const most = Math.max(...new Set(alphasOf(decodeFrame(scratch.path(name), 0, 'rgba'))));
        expect.soft(most, name).toBeLessThanOrEqual(slackOf(name));
      }
      for (const format of formats) {
        const laid = layOver(decodeFrame(scratch.path(`ink.${format}`), LAST, 'rgba'), paper);
        expect.soft(worstPatchDifference(laid, picture, WIDTH, 4), format).toBeLessThanOrEqual(4 + slackOf(format));
      }
    },
  );
}

test('every rate is exact, with sound in step, and odd sizes are padded', { tag: '@long' }, async ({ scratch }) => {
  const rates = { 23.976: '24000/1001', 24: '24/1', 25: '25/1', 29.97: '30000/1001', 30: '30/1', 60: '60/1' };
  writePip(scratch.path('pip.wav'), 0.5, 1);
  const piece = { version: 1, width: 65, height: 33, shots: [{ duration: 1 }], tracks: [{ source: 'pip.wav' }] };
  const names = Object.keys(rates).map((fps) => scratch.write(`at${fps}.moyun`, { ...piece, fps: Number(fps) }));
  await succeed(scratch, `render ${names.join(' ')} -o . --format mp4`);
  const stderr = await succeed(scratch, 'render at23.976.moyun at60.moyun -o . --format webm,mov,gif');
  expect(stderr).toContain('65×33 was padded to 66×34');
  expect(stderr).toContain('one frame in 2');

  const films = scratch.list().flatMap((name) => [...name.matchAll(/^at(.*)\.(mp4|webm|mov)$/g)]);
  expect(films).toHaveLength(10);
  for (const [name, fps] of films) {
    const expected = { r_frame_rate: rates[fps], nb_read_frames: `${Math.round(+fps)}`, width: 66, height: 34 };
    expect.soft(probe(scratch.path(name)).video, name).toMatchObject(expected);
    expect.soft(Math.abs(loudestSecond(decodeSound(scratch.path(name))) - 0.5), name).toBeLessThan(0.002);
  }
  expect(probe(scratch.path('at23.976.gif')).video).toMatchObject({
    width: 65,
    nb_read_frames: '24',
    duration: '1.000000',
  });
  expect(probe(scratch.path('at60.gif')).video).toMatchObject({ nb_read_frames: '30', duration: '1.000000' });
});

test('4K works, and a format without alpha refuses that pass', { tag: '@long' }, async ({ scratch }) => {
  scratch.write('a.moyun', { version: 1, width: 3840, height: 2160, shots: [{ duration: 1 }] });
  await succeed(scratch, 'render a.moyun --frames 0-1 -o a.mp4');
  expect(probe(scratch.path('a.mp4')).video).toMatchObject({ width: 3840, height: 2160, nb_read_frames: '2' });
  const refused = await scratch.moyun('render a.moyun --pass alpha -o a.gif');
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining('cannot hold alpha') });
});

test('ProRes 4444 keeps an odd size', async ({ scratch }) => {
  scratch.write('a.moyun', { version: 1, width: 65, height: 33, shots: [{ duration: 0.1 }] });
  expect(await succeed(scratch, 'render a.moyun -o a.mov --format prores4444')).not.toContain('padded');
  expect(probe(scratch.path('a.mov')).video).toMatchObject({ width: 65, height: 33 });
});
