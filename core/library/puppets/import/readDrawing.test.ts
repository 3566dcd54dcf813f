import { writePsd } from 'ag-psd';
import fc from 'fast-check';
import { encode } from 'fast-png';
import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { withTurn } from '../../../../e2e/support/withTurn';
import {
  DrawingError,
  drawingName,
  drawingToRig,
  lineage,
  poseAt,
  rigSchema,
  visibleParts,
  withPictures,
} from '../../../entries/puppets';
import { readDrawing } from '.';

const SAMPLES = '../shared/samples';

const pixels = (width, height, isInk = () => true) => ({
  width,
  height,
  data: Uint8ClampedArray.from({ length: 4 * width * height }, (_, at) =>
    at % 4 < 3 ? 40 * (at % 4) : 255 * Number(isInk((at >> 2) % width, Math.floor(at / 4 / width))),
  ),
});
const png = (name, ...shape: Parameters<typeof pixels>) => ({ name, bytes: encode(pixels(...shape)) });
const psd = (children) => ({
  name: 'a.psd',
  bytes: new Uint8Array(writePsd({ width: 40, height: 30, children }, { noBackground: true })),
});
const boxOf = ({ picture }) => picture && [picture.x, picture.y, picture.width, picture.height];
const inkOf = ({ picture }) => picture.rgba.filter((alpha, at) => at % 4 === 3 && alpha > 16).length;
const rigOf = (drawing) =>
  drawingToRig(withPictures(drawing, (picture, index) => ({ ...picture, source: `${index}.png` })));

const LAYERED = psd([
  { name: '身体', left: 4, top: 6, imageData: pixels(20, 10) },
  {
    name: 'Head',
    hidden: true,
    opacity: 0.4,
    children: [{ name: 'eye.left', left: 9, top: 2, imageData: pixels(3, 3), blendMode: 'dissolve' }],
  },
]);

describe('PNGs', () => {
  it('on one canvas keep their places, in the order of their names', () => {
    const files = [png('fish 10.png', 40, 30, (x) => x > 29), png('fish 2.png', 40, 30, (x, y) => x < 9 && y > 9)];
    const { parts, ...drawing } = readDrawing(files);
    expect(drawing).toEqual({ width: 40, height: 30, warnings: [] });
    expect(parts.map((part) => [part.name, boxOf(part)])).toEqual([
      ['fish 2', [0, 10, 9, 20]],
      ['fish 10', [30, 0, 10, 30]],
    ]);
    expect(drawingName(files.map(({ name }) => name))).toBe('fish');
  });

  it('give the same part whatever their depth or their name', () => {
    const plain = png('a.png', 8, 8, (x) => x > 2);
    const deep = encode({
      width: 8,
      height: 8,
      depth: 16,
      data: Uint16Array.from(pixels(8, 8, (x) => x > 2).data, (value) => 257 * value),
    });
    expect(readDrawing([{ name: 'a.psd', bytes: deep }])).toEqual(readDrawing([plain]));
  });

  it('are turned as their EXIF data says', () => {
    const { bytes } = png('a.png', 40, 30, (x, y) => x < 8 && y < 4);
    const turned = [2, 3, 6, 8].map((turn) => readDrawing([{ name: 'a.png', bytes: withTurn(bytes, turn) }]));
    expect(turned.map(({ width, parts }) => [width, ...boxOf(parts[0])])).toEqual([
      [40, 32, 0, 8, 4],
      [40, 32, 26, 8, 4],
      [30, 26, 0, 4, 8],
      [30, 0, 32, 4, 8],
    ]);
  });

  it('split into islands that share no pixel and lose none, even where their boxes overlap', () => {
    const isInk = (x, y) => x < 6 || y > 53 || Math.hypot(x - 35, y - 25) < 14 || (x === 52 && y === 25);
    const sheet = png('sheet.png', 60, 60, isInk);
    const { parts } = readDrawing([sheet], { splits: true });
    expect(parts.map(boxOf)).toEqual([
      [0, 0, 60, 60],
      [22, 12, 31, 27],
    ]);
    expect(inkOf(parts[0]) + inkOf(parts[1])).toBe(inkOf(readDrawing([sheet]).parts[0]));
  });
});

it('reads the places, order, groups, hidden layers and names of a PSD, and names what a hidden one lacks', () => {
  const drawing = readDrawing([LAYERED]);
  expect(drawing.parts.map((part) => [part.name, boxOf(part), part.parent])).toEqual([
    ['身体', [4, 6, 20, 10], undefined],
    ['eye.left', [9, 2, 3, 3], 2],
    ['Head', undefined, undefined],
  ]);
  expect(drawing.warnings).toEqual([expect.stringMatching(/“eye.left”.*dissolve/)]);
  const rig = rigOf(drawing);
  expect(rigSchema.parse(rig)).toEqual(rig);
  expect([visibleParts(rig).map(({ name }) => name), rig.parts[2].opacity]).toEqual([['身体'], 0.4]);
});

it('thins a clipped layer once by the layer that it rests on, and once by their group', () => {
  const children = [
    { name: 'cheek', opacity: 0.6, imageData: pixels(9, 9) },
    { name: 'blush', clipping: true, imageData: pixels(4, 4) },
  ];
  const { parts } = rigOf(readDrawing([psd([{ name: 'face', opacity: 0.4, children }])]));
  expect(lineage(parts, 'blush').map(({ opacity }) => opacity)).toEqual([1, 0.6, 0.4]);
});

it('shows a layer whose name every object has', () => {
  const rig = rigOf(readDrawing([psd([{ name: 'constructor', imageData: pixels(4, 4) }])]));
  expect(poseAt(rig, { duration: 1 }, 0).states[rig.parts[0].id]).toBeUndefined();
});

describe('a file that cannot be used', () => {
  const GOOD = [png('a.png', 30, 20, (x) => x > 9), LAYERED];

  it('is refused by name if it is cut short or damaged, and nothing else is ever thrown', () => {
    const check = ({ name, bytes }, place, value, isCut) => {
      const at = place % bytes.length;
      try {
        expect(readDrawing([{ name, bytes: isCut ? bytes.slice(0, at) : bytes.with(at, value) }]).parts).not.toEqual(
          [],
        );
        // The flattened copy at the end of a PSD is never needed.
        expect(isCut && name === 'a.png').toBe(false);
      } catch (error) {
        expect(error).toBeInstanceOf(DrawingError);
        expect(error.message).toMatch(new RegExp(`${name}|megapixels`));
      }
    };
    fc.assert(fc.property(fc.constantFrom(...GOOD), fc.nat(), fc.nat(255), fc.boolean(), check), {
      seed: 8,
      numRuns: 300,
    });
  });

  it('is refused from its header if it is too large, and told apart if it is mislabelled', () => {
    const huge = GOOD[0].bytes.slice();
    for (const at of [16, 20]) new DataView(huge.buffer).setUint32(at, 20_000);
    expect(() => readDrawing([{ name: 'big.png', bytes: huge }])).toThrow('big.png is 20000 × 20000 pixels');
    const bytes = readFileSync('docs/pictures/examples.jpg');
    expect(() => readDrawing([{ name: 'photo.png', bytes }])).toThrow('photo.png holds JPEG data');
    expect(() => readDrawing([png('clear.png', 4, 4, () => false)])).toThrow('wholly transparent');
  });
});

describe.skipIf(!existsSync(SAMPLES))('the samples (need ../shared/samples)', () => {
  const read = (name, options?) => readDrawing([{ name, bytes: readFileSync(`${SAMPLES}/${name}`) }], options);
  const shown = (name) => visibleParts(rigOf(read(`psd/${name}.psd`))).map((part) => part.name);

  it('keep their names, and what is hidden', () => {
    expect([shown('2layers'), shown('layer-name-emoji')]).toEqual([['Фон', 'Слой'], ['👽']]);
    expect([shown('hidden-layer'), shown('hidden-groups')]).toEqual([
      ['Background', 'Shape 1'],
      ['Background', 'Shape 2'],
    ]);
  });

  it('are cut to their masks and to the layers that they are clipped to', () => {
    expect(boxOf(read('psd/mask.psd').parts[1])).toEqual([23, 10, 71, 57]);
    const { parts } = read('psd/clipping-mask.psd');
    const clipped = parts.find(({ name }) => name === 'Shape 2');
    expect([parts[clipped.parent].name, boxOf(clipped)]).toEqual(['Shape 1', [142, 49, 31, 42]]);
  });

  it("give the dragon's 18 parts from its sheet", () => {
    expect(read('puppet/dragon/Dragon_1_tex.png', { splits: true }).parts).toHaveLength(18);
  });
});
