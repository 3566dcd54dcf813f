import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { succeed } from './support/exporting';
import { decodeFrame } from './support/media';
import { SEAL_PIECE, test } from './support/scratch';

const FONT = readFileSync('/usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf');
/** Unassigned, so that no machine has a font for it. */
const NO_LETTER = '\u0378';
const BOX = '<rect width="30" height="20"/>';
const svg = (body) =>
  `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 99 50">${BOX}${body}</svg>`;
const words = (attributes, text = 'Brand') => `<text y="40" ${attributes}>${text}</text>`;

test('a check finds letters that no font has, and the fonts and pictures that an SVG lacks', async ({ scratch }) => {
  const face = (src) => `<style>@font-face{font-family:Own;src:url(${src})}</style>${words('font-family="Own"')}`;
  const drawings = {
    attribute: words('font-family="MyriadPro-Regular"'),
    inherited: `<style>.a{font:12px 'No, Such',serif}</style><g class="a">${words('', '<tspan>B</tspan>')}</g>`,
    linkedFace: face('own.ttf'),
    letters: words('font-family="serif"', `B${NO_LETTER}`),
    picture: '<image xlink:href="beside.png" width="9" height="9"/>',
    symbol: '<use href="other.svg#a"/>',
    // None of these lacks anything.
    second: words(`font-family="DejaVuSerif-Book, 'DejaVu Serif'"`),
    generic: words('font-family="sans-serif, Nobody"'),
    embeddedFace: face(`data:font/ttf;base64,${FONT.toString('base64')}`),
    hidden: `<g display="none">${words('font-family="Nobody"')}<image href="traced.png"/></g><use href="#a"/>`,
    outlined: '<path style="font-family:Nobody" d="M0 0h9v9z"/>',
  };
  for (const [name, body] of Object.entries(drawings)) scratch.write(`${name}.svg`, svg(body));
  scratch.write('own.ttf', FONT);
  const beats = [
    ...Object.keys(drawings).map((name) => ({ source: `${name}.svg` })),
    { text: `Tea ${NO_LETTER}` },
    { text: `Tea ${NO_LETTER}`, fontFile: 'own.ttf' },
    { text: 'Te\u0301a\u00a0□ 茶\u200d\ufe0f\n\tالشاي q\u0323 |I.-', fontFile: 'own.ttf' },
    { text: NO_LETTER, font: 'Nobody', source: 'second.svg' },
  ].map((params, index) => ({ id: `b${index}`, gesture: 'reveal', muted: true, params }));
  scratch.write('a.moyun', { version: 1, shots: [{ duration: 1, beats }] });
  const { errors, warnings } = JSON.parse((await scratch.moyun('check a.moyun --json')).stdout);
  expect(errors).toEqual([]);
  expect(warnings.map(({ message }) => message)).toEqual(
    [
      /^"attribute.svg" needs the font "MyriadPro-Regular"/,
      /^"inherited.svg" needs the font "No, Such"/,
      /^"linkedFace.svg" needs the font "Own"/,
      /^"letters.svg": no font .* \(U\+0378\)/,
      /^"picture.svg" links to "beside.png"/,
      /^"symbol.svg" links to "other.svg#a"/,
      /^no font .*"\u0378".*"b11"/,
      /^no font .*"\u0378".*"b12"/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test('an export fails and names all that it would lack, unless that is allowed', async ({ scratch }) => {
  const [shot] = SEAL_PIECE.shots;
  const piece = { ...SEAL_PIECE, width: 64, height: 36 };
  const lacking = [
    { gesture: 'reveal', params: { source: 'logo.png' } },
    { gesture: 'reveal', start: 0.9, params: { text: 'Tea', font: 'Nobody' } },
  ];
  scratch.write('whole.moyun', piece);
  scratch.write('a.moyun', {
    ...piece,
    tracks: [{ source: 'song.wav' }],
    deliveries: [{ name: 'Client', layouts: [null, 'tall'] }],
    shots: [{ ...shot, texture: 'Silk', beats: [...shot.beats, ...lacking] }],
  });
  const named = async (words) => {
    const { code, stderr } = await scratch.moyun(words);
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining('give --allow-missing') });
    return stderr.match(/^error: .*$/gm).map((line) => /"(.*?)"/.exec(line)[1]);
  };
  const inPicture = ['Silk', 'logo.png', 'Nobody'];
  expect(await named('render a.moyun -o out/ --format mp4,wav')).toEqual([...inPicture, 'song.wav', 'song.wav']);
  expect(await named('sheet a.moyun -o a.pdf')).toEqual(inPicture);
  expect(await named('still a.moyun --time 0.8 -o a.png')).toEqual(['Silk', 'logo.png']);
  expect(await named('render a.moyun -o out/ --set Client')).toEqual(['tall']);
  expect(scratch.list()).toEqual(['a.moyun', 'whole.moyun']);

  const stderr = await succeed(scratch, 'render a.moyun whole.moyun --frames 9-9 -o out/ --allow-missing');
  expect(stderr).toMatch(/^warning: a\.moyun:\d+: .*"Silk"\nwarning: .*"logo.png"/m);
  const [without, whole] = ['a', 'whole'].map((name) => decodeFrame(scratch.path(`out/${name}/frame-000009.png`)));
  expect(without.equals(whole)).toBe(true);
});

test('sans-serif is never missing, and no serif stands in for it', async ({ scratch }) => {
  const fonts = ['serif', 'sans-serif'];
  for (const font of fonts) {
    const beats = [{ gesture: 'reveal', duration: 0.1, params: { text: 'Tea', font, bleed: 0 } }];
    scratch.write(`${font}.moyun`, { version: 1, width: 64, height: 36, shots: [{ duration: 1, beats }] });
  }
  await succeed(scratch, 'render serif.moyun sans-serif.moyun --frames 29-29 -o out/');
  const [serif, sans] = fonts.map((font) => decodeFrame(scratch.path(`out/${font}/frame-000029.png`)));
  expect(sans.equals(serif)).toBe(false);
});
