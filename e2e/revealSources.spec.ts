import { expect, test } from '@playwright/test';
import { encode } from 'fast-png';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { crc32 } from 'node:zlib';
import { pngChunk, withPngChunks } from '../core/materials/sources/pictures/pngChunks';
import { openLab } from './lab/openLab';
import { withTurn } from './support/withTurn';

let lab;
test.beforeAll(async () => void (lab = await openLab('e2e/lab/reveal.page.ts')));
test.afterAll(() => lab.close());

const svg = (body, attributes = 'viewBox="0 0 100 50"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${body}</svg>`;
const BOX = '<rect x="10" y="10" width="30" height="20"/>';
const latin1 = (text) => new Uint8Array(Buffer.from(text, 'latin1'));
const at = (shape, x, y) => shape.coverage[y * shape.width + x];
const boxOf = (line) =>
  [Math.min, Math.max].flatMap((most) => [0, 1].map((axis) => +most(...line.map((p) => p[axis])).toFixed(2) + 0));

test('an SVG gives the same shape however it was saved', async () => {
  const clean = await lab.call('shape', svg(BOX));
  expect([clean.width, clean.height, at(clean, 20, 20), at(clean, 60, 20)]).toEqual([100, 50, 255, 0]);
  const entities = '<!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg">]>';
  const saved = {
    'no viewBox': svg(BOX, 'width="100" height="50"'),
    'mm size': svg(BOX, 'width="210mm" height="105mm" viewBox="0,0,100,50"'),
    'mm and no viewBox': svg(BOX, 'width="26.458333mm" height="13.229167mm"'),
    'per cent size': svg(BOX, 'width="100%" height="100%" viewBox="0 0 100 50"'),
    currentColor: svg(BOX, 'viewBox="0 0 100 50" fill="currentColor"'),
    white: svg(BOX, 'viewBox="0 0 100 50" fill="#fff"'),
    'white ground': svg(`<rect width="100" height="50" fill="#fff"/>${BOX}`),
    'white card': svg(`<rect x="2" y="2" width="96" height="46" fill="#fff"/>${BOX}`),
    'no xmlns': `<svg viewBox="0 0 100 50"><defs><g id="a">${BOX}</g></defs><use xlink:href="#a"/></svg>`,
    'BOM and declaration': `\ufeff\r\n<?xml version="1.0" encoding="ISO-8859-1"?>\r\n<!-- <svg> -->${svg(BOX)}`,
    'doctype with entities': `${entities}<svg xmlns="&ns;" viewBox="0 0 100 50">${BOX}</svg>`,
    'UTF-16': new Uint8Array(Buffer.from(`\ufeff<?xml version="1.0" encoding="UTF-16"?>${svg(BOX)}`, 'utf16le')),
    'Latin-1 names': latin1(svg(`<title>Café</title><g id="é">${BOX}</g><g id="è"/>`)),
    foreignObject: svg(`${BOX}<foreignObject width="5" height="5"/>`),
  };
  for (const [name, file] of Object.entries(saved)) {
    const { coverage } = await lab.call('shape', file);
    expect(Buffer.compare(coverage, clean.coverage), name).toBe(0);
  }
});

test('an SVG with no size is framed by what it paints', async () => {
  const shape = await lab.call(
    'shape',
    svg('<circle cx="900" cy="-40" r="20"/><circle cx="940" cy="-40" r="20"/>', ''),
  );
  expect([shape.width, shape.height, at(shape, 25, 25), at(shape, 98, 25), at(shape, 50, 3)]).toEqual([
    100, 50, 255, 255, 0,
  ]);
});

test('white set into a logo is a hole, and white that stands free is ink', async () => {
  const white = (x) => `<rect x="${x}" y="15" width="10" height="10" fill="#fff"/>`;
  expect(at(await lab.call('shape', svg(BOX + white(20))), 25, 20)).toBe(0);
  expect(at(await lab.call('shape', svg(BOX + white(60))), 65, 20)).toBe(255);
});

test('a scripted SVG runs nothing and loads nothing', async () => {
  const asked = [];
  const server = createServer((request, response) => response.end(void asked.push(request.url)));
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  try {
    const url = `http://127.0.0.1:${server.address().port}`;
    const run = `top.hasRun = true; new Image().src = '${url}/ran'`;
    const file = `<?xml-stylesheet href="${url}/sheet.css"?>${svg(
      `<script>${run}</script><script href="${url}/script.js"/>
      <style>@import "${url}/import.css"; rect { cursor: url(${url}/cursor.png), auto }</style>
      <image href="${url}/image.png" x="10" y="10" width="5" height="5" onerror="${run}"/><use href="${url}/use.svg#a"/>
      <foreignObject><img xmlns="http://www.w3.org/1999/xhtml" src="${url}/img.png"/></foreignObject>${BOX}`,
      `viewBox="0 0 100 50" onload="${run}"`,
    )}`;
    expect(at(await lab.call('shape', file), 20, 20)).toBe(255);
    expect(await lab.call('lines', file)).toHaveLength(1);
    // The page can reach the server, so silence means that nothing asked.
    await lab.page.evaluate((control) => fetch(control, { mode: 'no-cors' }).then(() => undefined), `${url}/control`);
    expect(asked).toEqual(['/control']);
    expect(await lab.page.evaluate('window.hasRun')).toBeUndefined();
  } finally {
    server.close();
  }
});

for (const [type, format] of [
  ['png', 'PNG'],
  ['jpeg', 'JPEG'],
  ['webp', 'WebP'],
]) {
  test(`a ${format} scan keeps its greys under any name, and is refused if cut short`, async () => {
    const boxes = [
      ['#e8e2d2', 0, 0, 200, 100],
      ['#000', 20, 20, 40, 60],
      ['#747169', 100, 20, 40, 60],
    ];
    const file = await lab.call('picture', `image/${type}`, [200, 100], boxes, 6);
    const shape = await lab.call('shape', file, 200, 'mislabelled.svg');
    expect(at(shape, 40, 50)).toBeGreaterThan(245);
    expect(Math.abs(at(shape, 120, 50) - 128)).toBeLessThan(10);
    expect(Math.max(...shape.coverage.subarray(0, 200 * 8))).toBe(0);
    for (const length of [Math.floor(file.length / 2), ...(type === 'webp' ? [] : [12])]) {
      await expect(lab.call('shape', file.slice(0, length))).rejects.toThrow(
        `"logo" is a ${format} picture that is damaged or cut short`,
      );
    }
  });
}

test('a picture of any format is turned once, as its EXIF data says', async () => {
  const boxes = [
    ['#fff', 0, 0, 200, 100],
    ['#000', 0, 0, 40, 40],
  ];
  for (const type of ['jpeg', 'png', 'webp']) {
    const file = await lab.call('picture', `image/${type}`, [200, 100], boxes);
    const seen = [];
    for (let turn = 1; turn <= 8; turn++) {
      const shape = await lab.call('shape', withTurn(file, turn));
      const [right, bottom] = [shape.width - 5, shape.height - 5];
      const corners = [
        [5, 5],
        [right, 5],
        [right, bottom],
        [5, bottom],
      ];
      seen.push(`${shape.width} ${corners.findIndex(([x, y]) => at(shape, x, y) > 200)}`);
    }
    expect(seen, type).toEqual(['100 0', '100 1', '100 2', '100 3', '50 0', '50 1', '50 2', '50 3']);
  }
});

test('a PNG tagged with a gamma of 2.2 keeps its values, and one with another gamma is converted', async () => {
  const png = encode({ width: 1, height: 1, data: Uint8Array.of(16, 32, 64, 255) });
  const colourWith = async (gamma) => {
    const { rgba } = await lab.call('shape', withPngChunks(png, [pngChunk('gAMA', Buffer.from(gamma, 'hex'))]), 1);
    return [...rgba];
  };
  expect(await colourWith('0000b18f')).toEqual([16, 32, 64, 255]);
  expect((await colourWith('000186a0'))[0]).toBeGreaterThan(60);
});

test('a picture over 100 megapixels is refused from its header', async () => {
  const png = Buffer.from(await lab.call('picture', 'image/png', [8, 8], [['#000', 0, 0, 4, 4]]));
  const claiming = (width) => {
    png.writeUInt32BE(width, 16);
    png.writeUInt32BE(10_000, 20);
    png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
    return lab.call('shape', new Uint8Array(png.subarray(0, 33)));
  };
  await expect(claiming(10_001)).rejects.toThrow('"logo" is 10001 × 10000 pixels, over the limit of 100 megapixels');
  await expect(claiming(10_000)).rejects.toThrow('damaged or cut short');
});

test('what is not a picture is named, with the cause', async () => {
  const causes = [
    ['', 'is empty'],
    ['%PDF-1.7', 'is not an SVG, PNG, JPEG or WebP picture'],
    ['GIF89a\x01\x00\x01\x00\x00\x00\x00', 'holds GIF data'],
    [`<!DOCTYPE html><html>${svg(BOX)}</html>`, 'is a web page'],
    [svg(`\n${BOX}`).slice(0, -12), 'is not well-formed SVG: error on line 2'],
    [latin1(svg('<text y="20">Café</text>')), 'is not UTF-8 text'],
    [latin1(svg(`<defs><g id="è"/><g id="é">${BOX}</g></defs><use href="#é"/>`)), 'is not UTF-8 text'],
    [new Uint8Array(Buffer.from(svg(BOX), 'utf16le')), 'is not UTF-8 text'],
    [svg('<rect x="200" width="5" height="5"/>'), 'is blank'],
  ];
  for (const [file, cause] of causes) await expect(lab.call('shape', file)).rejects.toThrow(`"logo" ${cause}`);
});

test('centre lines come in document order, through transforms and uses, without what is hidden', async () => {
  const file = svg(`<style>.off { display: none } #turned { transform: rotate(90deg) }</style>
    <defs><path id="tick" d="M0 0h4"/><circle r="9"/></defs><clipPath><circle r="9"/></clipPath>
    <symbol id="square" viewBox="0 0 1 1"><rect width="1" height="1"/></symbol>
    <rect width="100%" height="100%" fill="#fff"/>
    <g transform="translate(10 20)"><g transform="scale(2)"><use href="#tick" x="1" y="2"/></g></g>
    <circle class="off" r="3"/><g style="visibility: hidden"><circle r="3"/></g><circle r="3" opacity="0"/>
    <g fill="none"><circle r="3"/><ellipse cx="50%" cy="25" rx="8" ry="4" stroke="red"/></g>
    <g fill-opacity="0"><circle r="3"/></g><circle r="3" fill="transparent" style="transform: var(--unset)"/>
    <use href="#square" x="60" width="20" height="10"/>
    <g id="loop"><use href="#loop"/><polygon points="1,1 5,1 3,2"/></g>
    <switch><circle r="3" requiredExtensions="x"/><line id="turned" x2="0.25in" stroke="#000"/><circle r="3"/></switch>
    <rect x="2" y="3" width="10" height="6" rx="2"/>`);
  expect((await lab.call('lines', file)).map(boxOf)).toEqual([
    [12, 24, 20, 24],
    [42, 21, 58, 29],
    [65, 0, 75, 10],
    [1, 1, 5, 2],
    [0, 0, 0, 24],
    [2, 3, 12, 9],
  ]);
  await expect(lab.call('lines', svg('<text y="-9">Ink</text>'))).rejects.toThrow('has no visible path, shape or text');
  await expect(lab.call('lines', svg('<path d="M0 0 L5"/>'))).rejects.toThrow('has a path that cannot be read');
  const doubling = Array.from({ length: 30 }, (_, i) => `<g id="g${i}">${`<use href="#g${i + 1}"/>`.repeat(2)}</g>`);
  await expect(lab.call('lines', svg(doubling.join('')))).rejects.toThrow('over the limit of 20000 elements');
});

test('only what the browser shows of a drawing is brushed', async () => {
  const LINE = '<path d="M10 25H90" stroke="#000"/>';
  const clip = (body, attributes) => `<clipPath id="c" ${attributes ?? ''}>${body}</clipPath>`;
  const LEFT = clip('<rect width="40" height="50"/>');
  const holed = '<mask id="m"><rect width="100" height="50" fill="#fff"/><circle cx="50" cy="25" r="10"/></mask>';
  // prettier-ignore
  const cases = {
    clipped: [`${LEFT}<g clip-path="url(#c)">${LINE}</g>`, [10, 25, 40, 25]],
    'clipped by a class, through a use': [`<style>.a{clip-path:url(#c)}</style><defs><rect id="r" x="70" width="30" height="50"/></defs>${clip('<use href="#r"/>')}<g class="a" visibility="visible">${LINE}</g>`, [70, 25, 90, 25]],
    'clipped away': [`${LEFT}<circle cx="70" cy="20" r="9" clip-path="url(#c)"/>${BOX}`, [10, 10, 40, 30]],
    'clipped to its own box': [`${clip('<rect width=".5" height="1"/>', 'clipPathUnits="objectBoundingBox"')}<g clip-path="url(#c)">${BOX}</g>`, [10, 10, 25, 30]],
    'a ground clipped to a shape': [`${clip('<circle cx="50" cy="25" r="20"/>')}<rect width="100" height="50" clip-path="url(#c)"/>`, [30, 5, 70, 45]],
    'one use of two clipped': [`${LEFT}<g id="a">${LINE}</g><use href="#a" y="1" clip-path="url(#c)" transform="translate(0 9)"/>`, [10, 25, 90, 25], [10, 35, 40, 35]],
    masked: [`${holed}<path d="M10 24 90 26" stroke="#000" mask="url(#m)"/>`, [10, 24, 40, 25], [60, 25, 90, 26]],
    'a hole masked out': [`${holed}<rect x="20" y="5" width="60" height="40" mask="url(#m)"/>`, [20, 5, 80, 45], [40, 15, 60, 35]],
    dashed: [`<g stroke-dasharray="30 20">${LINE}</g>`, [10, 25, 40, 25], [60, 25, 90, 25]],
    'in a small viewport': [`<svg width="30" height="50">${LINE}</svg>`, [10, 25, 30, 25]],
    'past the frame': [`<path d="M50 25H900M-9 -9h5" stroke="#000"/>`, [50, 25, 100, 25]],
    'behind a fill': [`${LINE}<rect x="30" y="9" width="90" height="30" fill="#fff"/>`, [10, 25, 30, 25], [30, 9, 100, 39]],
    'behind a clipped fill': [`${LEFT}${LINE}<rect x="5" y="9" width="90" height="30" clip-path="url(#c)"/>`, [40, 25, 90, 25], [5, 9, 40, 39]],
    'behind a tint': [`${LINE}<rect x="30" y="9" width="9" height="30" fill="#fff8"/>`, [10, 25, 90, 25], [30, 9, 39, 39]],
    'turned about its middle': [`<g style="transform:rotate(90deg);transform-origin:center;transform-box:fill-box">${BOX}</g>`, [15, 5, 35, 35]],
    'with a marker': [`<marker id="k" overflow="visible"><rect width="4" height="6"/></marker><g marker-end="url(#k)">${LINE}</g>`, [10, 25, 90, 25], [90, 25, 94, 31]],
    lettering: ['<text x="10" y="40" font-family="DejaVu Sans" font-size="40">IL</text>', [16, 13, 16, 38], [28, 13, 42, 38]],
    'clipped lettering': [`${clip('<rect width="22" height="50"/>')}<text x="10" y="40" font-family="DejaVu Sans" font-size="40" clip-path="url(#c)">IL</text>`, [16, 13, 16, 38]],
  };
  for (const [name, [body, ...boxes]] of Object.entries(cases)) {
    const near = boxes.map((box) => box.map((edge) => expect.closeTo(edge, -0.2)));
    expect.soft((await lab.call('lines', svg(body))).map(boxOf), name).toEqual(near);
  }
});

test('a check names each bad source with its beat, and warns of a missing font', async () => {
  const beats = Object.entries({
    good: { source: 'good.svg' },
    gone: { source: 'gone.png' },
    broken: { source: 'broken.png' },
    installed: { text: 'Ink', font: 'DejaVu Serif' },
    absent: { text: 'Ink', font: 'No "Such" Font' },
    filed: { text: 'Ink', font: 'No Such Font', fontFile: 'good.ttf' },
    misfiled: { text: 'Ink', fontFile: 'broken.ttf' },
  }).map(([id, params]) => ({ id, gesture: 'reveal', params }));
  const font = new Uint8Array(readFileSync('/usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf'));
  const files = { 'good.svg': svg(BOX), 'broken.png': 'words', 'good.ttf': font, 'broken.ttf': font.slice(0, 900) };
  const problems = await lab.call('check', { shots: [{ duration: 9, beats }] }, files);
  expect(problems.map(({ severity, message }) => `${severity}: ${message}`)).toEqual([
    'error: "gone.png" cannot be read: no such file (beat "gone")',
    'error: "broken.png" is not an SVG, PNG, JPEG or WebP picture (beat "broken")',
    'error: "broken.ttf" is not a TrueType, OpenType or WOFF font, or is damaged (beat "misfiled")',
    'warning: the font "No "Such" Font" is not installed (beat "absent")',
  ]);
});

test('a plain white picture is blank to a reveal, and sound as a part of a puppet', async () => {
  const parts = [{ id: 'ground', states: [{ id: 'ground', source: 'white.png' }] }];
  const beats = [
    { id: 'logo', gesture: 'reveal', params: { source: 'white.png' } },
    { id: 'figure', gesture: 'puppet', params: { puppet: 'Figure' } },
  ];
  const fields = {
    resources: { puppets: { Figure: { width: 8, height: 8, parts } } },
    shots: [{ duration: 9, beats }],
  };
  const files = { 'white.png': await lab.call('picture', 'image/png', [8, 8], [['#fff', 0, 0, 8, 8]]) };
  expect((await lab.call('check', fields, files)).map(({ use }) => use.ownerId)).toEqual(['logo']);
});
