import fc from 'fast-check';
import { decode, encode } from 'fast-png';
import { expect, it } from 'vitest';
import { createTexture } from '../settings';
import { pngWithRecipe, readTexturePicture, svgRecipe } from './recipe';

const texture = createTexture({
  kind: 'wood',
  seed: -5,
  params: { cut: 'end' },
  palette: ['#123', '#fed'],
});
const recipe = { texture, width: 640, height: 480 };
const plain = encode({ width: 1, height: 1, data: Uint8Array.of(1, 2, 3, 4) });
const png = pngWithRecipe(plain, recipe);
const svg = `<svg><metadata>${svgRecipe(recipe)}</metadata></svg>`;
const bytes = (text) => new TextEncoder().encode(text);

it('leaves behind whatever else was written among the settings', () => {
  const noted = { ...texture, note: 'For Acme', params: { ...texture.params, why: 'Cheaper' } };
  expect(svgRecipe({ ...recipe, texture: noted })).toBe(svgRecipe(recipe));
});

it('travels in a PNG, which stays valid', () => {
  expect(readTexturePicture(png)).toMatchObject({ ok: true, value: recipe });
  expect([...decode(png, { checkCrc: true }).data]).toEqual([1, 2, 3, 4]);
});

it.each([
  ['as written', svg],
  ['with a byte order mark', `\uFEFF${svg}`],
  ['with its quotes escaped', svg.replace(/\{.*\}/, (json) => json.replaceAll('"', '&quot;'))],
  ['with a prefix and new lines', svg.replaceAll('moyun-texture', 'ns1:moyun-texture').replace('>{', '>\r\n  {')],
])('travels in an SVG %s', (_, text) => {
  expect(readTexturePicture(bytes(text))).toMatchObject({ ok: true, value: recipe });
});

it('says whether it was cut from the square, and takes one that does not say as refitted', () => {
  const texts = [svg, svgRecipe({ ...recipe, refit: true }), svg.replace(',"refit":false', '')];
  expect(texts.map((text) => readTexturePicture(bytes(text)).value.refit)).toEqual([false, true, true]);
});

it('says when a picture has no settings, or wrong ones', () => {
  for (const file of [plain, bytes('<svg/>'), bytes('')])
    expect(readTexturePicture(file).errors[0].message).toMatch(/no texture settings/);
  expect(readTexturePicture(bytes(svg.replace('"end"', '"ned"'))).errors[0].path).toEqual(['texture', 'params', 'cut']);
});

it('never throws at a damaged file', () => {
  const property = fc.property(
    fc.constantFrom(png, bytes(svg)),
    fc.nat(400),
    fc.nat(255),
    fc.nat(600),
    (file, at, byte, end) => {
      const reading = readTexturePicture(file.map((value, i) => (i === at ? byte : value)).subarray(0, end));
      expect(reading.ok ? reading.value.texture.kind : reading.errors[0].message).toMatch(/\w/);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});
