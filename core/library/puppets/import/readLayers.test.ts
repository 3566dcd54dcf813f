import { writePsd } from 'ag-psd';
import fc from 'fast-check';
import { decode } from 'fast-png';
import { describe, expect, it } from 'vitest';
import { premultiplied } from '../../../materials/sources/pictures/pixels';
import { encodePng, readDrawing } from '.';
import { BLENDS } from './blendModes';
import { inksToSrgb, primariesToSrgb } from './iccProfile';
import { matchMerged, stacked } from './psdMerged';

const px = (value) => ({ units: 'Pixels', value });
/** 10 pixels square, at 10, 10. */
const square = ([r, g, b, a = 255], more = {}) => ({
  left: 10,
  top: 10,
  imageData: { width: 10, height: 10, data: Uint8ClampedArray.from({ length: 400 }, (_, at) => [r, g, b, a][at % 4]) },
  ...more,
});
const read = (children, more = {}) =>
  readDrawing([
    {
      name: 'a.psd',
      bytes: new Uint8Array(writePsd({ width: 40, height: 30, children, ...more }, { noBackground: true })),
    },
  ]);
const pixelOf = ({ picture: { x: left, y: top, width, height, rgba } }, x = 15, y = 15) =>
  x < left || y < top || x >= left + width || y >= top + height
    ? [0, 0, 0, 0]
    : [...rgba.slice(4 * ((y - top) * width + x - left)).slice(0, 4)];
const alphasOf = (part, xs, y = 15) => xs.map((x) => pixelOf(part, x, y)[3]);
const CLAY = [200, 100, 50];
const [BLUE, WHITE, CLEAR] = [
  [20, 40, 160, 255],
  [255, 255, 255, 255],
  [0, 0, 0, 0],
];
const merged = (colourAt) => ({
  imageData: {
    width: 40,
    height: 30,
    data: Uint8ClampedArray.from(
      { length: 4800 },
      (_, at) => colourAt((at >> 2) % 40, Math.floor(at / 160))[at % 4] ?? 255,
    ),
  },
});
/** Bands from x = 10 on, each 5 wide and as high as a square. */
const bands = (...colours) => merged((x, y) => (y >= 10 && y < 20 && colours[Math.floor(x / 5) - 2]) || CLEAR);

describe('a blend mode', () => {
  const shade = (more?) => square([128, 128, 255], { blendMode: 'multiply', ...more });

  it('goes into the colours of its part, where something lies under it', () => {
    const { parts, warnings } = read([square(CLAY), square([0, 0, 0], { hidden: true }), shade({ left: 14 })]);
    expect([pixelOf(parts[2]), pixelOf(parts[2], 22), warnings]).toEqual([
      [100, 50, 50, 255],
      [128, 128, 255, 255],
      [],
    ]);
  });

  it('reaches out of a group only if that lets it through, and a clipped one sees its base alone', () => {
    const inGroup = (blendMode) => pixelOf(read([square(CLAY), { blendMode, children: [shade()] }]).parts[1]);
    expect([inGroup('pass through'), inGroup('normal')]).toEqual([
      [100, 50, 50, 255],
      [128, 128, 255, 255],
    ]);
    const { parts } = read([square([0, 255, 0]), square(CLAY, { opacity: 0.2 }), shade({ clipping: true })]);
    expect(pixelOf(parts[2])).toEqual([100, 50, 50, 255]);
  });

  it('obeys Blend If', () => {
    const blendingRanges = {
      compositeGrayBlendSource: [0, 0, 200, 200],
      compositeGraphBlendDestinationRange: [0, 0, 255, 255],
      ranges: [],
    };
    const { parts } = read([square([250, 250, 250], { blendingRanges }), square(CLAY, { blendingRanges })]);
    expect(parts.map((part) => pixelOf(part)[3])).toEqual([0, 255]);
  });

  it('gives a colour for any two', () => {
    const level = fc.constantFrom(0, 0.2, 0.5, 1);
    const colour = fc.tuple(level, level, level);
    const isColour = (blend, under, top) => blend(under, top).every((value) => value > -1e-9 && value < 1 + 1e-9);
    fc.assert(fc.property(fc.constantFrom(...Object.values(BLENDS)), colour, colour, isColour), {
      seed: 1,
      numRuns: 2000,
    });
  });
});

describe('an adjustment', () => {
  const levels = { shadowInput: 50, highlightInput: 200, shadowOutput: 0, highlightOutput: 255, midtoneInput: 1 };
  const curve = [
    [0, 0],
    [100, 150],
    [255, 255],
  ].map(([input, output]) => ({ input, output }));
  const stop = (location, r) => ({ location, midpoint: 0.5, color: { r, g: 0, b: 0 } });
  it.each([
    [{ type: 'invert' }, [55, 155, 205]],
    [{ type: 'levels', channels: [levels] }, [255, 85, 0]],
    [{ type: 'curves', channels: [[], [], curve] }, [200, 150, 50]],
    [{ type: 'hue/saturation', master: { hue: 120, saturation: 0, lightness: 0 } }, [50, 200, 100]],
    [{ type: 'hue/saturation', master: { hue: 0, saturation: -100, lightness: 0 } }, [125, 125, 125]],
    [{ type: 'black & white', reds: 40, yellows: 60 }, [120, 120, 120]],
    [{ type: 'brightness/contrast', brightness: 20, contrast: 0, useLegacy: true }, [220, 120, 70]],
    [{ type: 'brightness/contrast', brightness: 110, contrast: 0 }, [243, 161, 90]],
    [{ type: 'color balance', midtones: { cyanRed: 100, magentaGreen: 0, yellowBlue: 0 } }, [226, 100, 50]],
    [{ type: 'threshold', level: 100 }, [255, 255, 255]],
    [{ type: 'posterize', levels: 2 }, [255, 0, 0]],
    [{ type: 'exposure', exposure: -1, offset: 0, gamma: 1 }, [146, 71, 34]],
    [
      { type: 'gradient map', gradientType: 'solid', colorStops: [stop(0, 0), stop(1, 200)], opacityStops: [] },
      [98, 0, 0],
    ],
  ])('%j changes the parts under it, and none above', (adjustment, colour) => {
    const { parts, warnings } = read([square(CLAY), { adjustment }, square(CLAY)]);
    expect([...parts.map((part) => pixelOf(part).slice(0, 3)), warnings]).toEqual([colour, CLAY, []]);
  });

  it('keeps to its mask, its clipping and its group', () => {
    const adjustment = { type: 'invert' };
    const reds = (...layers) =>
      read([square(CLAY), ...layers]).parts.flatMap((part) => (part.picture ? pixelOf(part)[0] : []));
    expect(reds(square(CLAY), { adjustment, clipping: true })).toEqual([200, 55]);
    expect(reds({ blendMode: 'pass through', hidden: true, children: [square(CLAY), { adjustment }] })).toEqual([
      200, 55,
    ]);
    expect(reds({ adjustment, mask: square([51, 51, 51]) })).toEqual([171]);
  });
});

it('cuts a layer to its vector mask, and feathers a mask', () => {
  const box = (left, right, operation) => ({
    open: false,
    fillRule: 'even-odd',
    operation,
    knots: [
      [left, 0],
      [right, 0],
      [right, 30],
      [left, 30],
    ].map((point) => ({ linked: false, points: [...point, ...point, ...point] })),
  });
  const vectorMask = { paths: [box(11.5, 18, 'combine'), box(14, 16, 'subtract')] };
  const [cut] = read([square(CLAY, { vectorMask })]).parts;
  expect(alphasOf(cut, [10, 11, 12, 15, 17, 18])).toEqual([0, expect.closeTo(128, -0.5), 255, 0, 255, 0]);
  const [soft] = read([square(CLAY, { mask: square([255, 255, 255], { left: 15, userMaskFeather: 1 }) })]).parts;
  expect(alphasOf(soft, [11, 14, 15, 19])).toEqual([0, 94, 161, 255]);
});

it('draws shadows, strokes and overlays into a part, and clips to the layer without them', () => {
  const on = (color, more?) => [{ enabled: true, blendMode: 'normal', opacity: 1, color, ...more }];
  const effects = {
    dropShadow: on(
      { r: 0, g: 0, b: 0 },
      { opacity: 0.4, angle: 180, useGlobalLight: false, distance: px(8), size: px(0) },
    ),
    stroke: on({ r: 0, g: 0, b: 255 }, { position: 'outside', fillType: 'color', size: px(2) }),
    solidFill: on({ r: 0, g: 200, b: 50 }, { opacity: 0.5 }),
  };
  const { parts, warnings } = read([square(CLAY, { effects }), square(CLAY, { left: 15, clipping: true })]);
  expect([7, 8, 15, 21, 27, 28].map((x) => pixelOf(parts[0], x).join())).toEqual([
    '0,0,0,0',
    '0,0,255,255',
    '100,150,50,255',
    '0,0,255,255',
    '0,0,0,102',
    '0,0,0,0',
  ]);
  expect([alphasOf(parts[1], [19, 20]), warnings]).toEqual([[255, 0], []]);
});

describe("Photoshop's merged picture", () => {
  const rowOf = (part) => [12, 17, 22, 27].map((x) => pixelOf(part, x));
  const bevelled = square(CLAY, { name: 'Arm', left: 15, effects: { bevel: { enabled: true } } });

  it('gives a bevel to its own part, outside its outline too, and leaves what that covers alone', () => {
    const { parts, warnings } = read([square(BLUE), bevelled], bands(BLUE, WHITE, CLAY, [0, 0, 0, 102]));
    expect(parts.map(rowOf)).toEqual([
      [BLUE, BLUE, CLEAR, CLEAR],
      [CLEAR, WHITE, [...CLAY, 255], [0, 0, 0, 102]],
    ]);
    expect(warnings).toEqual([]);
  });

  it('gives an adjustment to what is covered as well', () => {
    const layers = [square(CLAY), square(BLUE, { left: 15 }), { adjustment: { type: 'vibrance' } }];
    const { parts } = read(layers, bands([230, 90, 10], [0, 30, 200], [0, 30, 200]));
    expect(parts.map((part) => pixelOf(part, 17).join())).toEqual(['230,90,10,255', '0,30,200,255']);
  });

  it('cuts the holes of Dissolve and of a knockout', () => {
    const [sprayed] = read([square(BLUE, { blendMode: 'dissolve', opacity: 0.5 })], bands(BLUE)).parts;
    expect([sprayed.opacity, ...alphasOf(sprayed, [12, 17])]).toEqual([1, 255, 0]);
    const { parts } = read([square(BLUE), square(CLAY, { left: 15, knockout: true, fillOpacity: 0 })], bands(BLUE));
    expect(alphasOf(parts[0], [12, 17])).toEqual([255, 0]);
  });

  it("is not needed for a group's shadow, which moves with the group", () => {
    const dropShadow = [
      {
        enabled: true,
        color: { r: 0, g: 0, b: 0 },
        opacity: 0.4,
        angle: 180,
        useGlobalLight: false,
        distance: px(5),
        size: px(0),
      },
    ];
    const { parts } = read([{ name: 'Head', effects: { dropShadow }, children: [square(CLAY)] }]);
    expect([parts[0].name, parts[0].parent, pixelOf(parts[0], 22)]).toEqual(['Effects of Head', 2, [0, 0, 0, 102]]);
  });

  it.each([
    ['blank', {}],
    ['flattened onto white', merged((x) => (x > 14 && x < 25 ? CLAY : WHITE))],
    [
      'a stand-in',
      {
        ...bands(BLUE),
        imageResources: { versionInfo: { hasRealMergedData: false, writerName: '', readerName: '', fileVersion: 1 } },
      },
    ],
  ])('is asked for if it is %s and a layer needs it', (_, more) => {
    expect(() => read([bevelled], more)).toThrow(/a.psd .*“Arm”.*bevel.*Maximize Compatibility/);
    expect(pixelOf(read([square(CLAY, { blendMode: 'multiply' })], more).parts[0])).toEqual([...CLAY, 255]);
  });

  it('is what any stack of parts comes to', () => {
    const box = { x: 0, y: 0, width: 3, height: 3 };
    const level = fc.oneof(fc.constantFrom(0, 255), fc.nat(255));
    const patch = fc
      .array(level, { minLength: 36, maxLength: 36 })
      .map((all) => ({ ...box, rgba: Uint8Array.from(all) }));
    const part = fc.record({
      picture: patch,
      opacity: fc.constant(1),
      isStyled: fc.boolean(),
      isAdjusted: fc.boolean(),
    });
    const property = fc.property(fc.array(part, { minLength: 1, maxLength: 4 }), patch, (parts, target) => {
      matchMerged(parts, target);
      const [ours, theirs] = [stacked(parts, box), target].map(({ rgba }) => premultiplied(rgba));
      expect(Math.max(...ours.map((value, at) => Math.abs(value - theirs[at])))).toBeLessThan(7);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe('a colour profile', () => {
  /** Each tag is a type, and 16-bit numbers from its ninth byte on. */
  function profileOf(space, tags = {}) {
    const profile = Buffer.alloc(1024);
    profile.write(`${space}Lab `, 16);
    profile.writeUInt32BE(Object.keys(tags).length, 128);
    Object.entries(tags).forEach(([name, [type, ...numbers]], index) => {
      const start = 200 + 256 * index;
      profile.write(name, 132 + 12 * index);
      [start, 8 + 2 * numbers.length].forEach((value, i) => profile.writeUInt32BE(value, 136 + 12 * index + 4 * i));
      profile.write(type, start);
      numbers.forEach((value, i) => profile.writeUInt16BE(value, start + 8 + 2 * i));
    });
    return new Uint8Array(profile);
  }
  const saved = ({ picture }) => decode(encodePng(picture, picture.colourChunks));

  it('goes with each part, if it is for the colours that the file holds', () => {
    const [fitting, other] = ['RGB ', 'CMYK'].map(
      (space) => read([square(CLAY)], { imageResources: { iccProfile: profileOf(space) } }).parts[0],
    );
    expect(saved(fitting).iccEmbeddedProfile.profile).toEqual(profileOf('RGB '));
    expect(saved(other).iccEmbeddedProfile).toBeUndefined();
  });

  it('stays in a grey file if it is grey', () => {
    const imageResources = { iccProfile: profileOf('GRAY') };
    const bytes = new Uint8Array(
      writePsd({ width: 40, height: 30, children: [square([90, 90, 90])], imageResources }, { noBackground: true }),
    );
    bytes[25] = 1;
    const [part] = readDrawing([{ name: 'a.psd', bytes }]).parts;
    const [again] = readDrawing([{ name: 'a.png', bytes: encodePng(part.picture, part.picture.colourChunks) }]).parts;
    expect(saved(again)).toMatchObject({ channels: 2, iccEmbeddedProfile: { profile: profileOf('GRAY') } });
    expect(pixelOf(again, 1, 1)).toEqual([90, 90, 90, 255]);
  });

  it('turns linear light and inks into sRGB', () => {
    const xyz = (...values) => ['XYZ ', ...values.flatMap((value) => [0, Math.round(0x10000 * value)])];
    const [red, green, blue] = [xyz(0.4361, 0.2225, 0.0139), xyz(0.3851, 0.7169, 0.0971), xyz(0.1431, 0.0606, 0.7141)];
    const near = (colour) => colour.map((value) => expect.closeTo(value, 2));
    expect(primariesToSrgb(profileOf('RGB ', { rXYZ: green, gXYZ: red, bXYZ: blue }))([1, 0.5, 0])).toEqual(
      near([0.5, 1, 0]),
    );
    // On this press only the black ink marks the paper.
    const [straight, grid] = [
      [0, 0xffff],
      Array.from({ length: 16 }, (_, node) => [node % 2 ? 0 : 0xff00, 0x8000, 0x8000]),
    ];
    const table = [
      'mft2',
      0x0403,
      0x0200,
      Array(18).fill(0),
      2,
      2,
      Array(4).fill(straight),
      grid,
      Array(3).fill(straight),
    ];
    const iccProfile = profileOf('CMYK', { A2B1: table.flat(2) });
    expect(inksToSrgb(iccProfile)([1, 0, 0.3, 0.5])).toEqual(near([0.175, 0.175, 0.175]));
    const layers = [square(CLAY), { adjustment: { type: 'vibrance' } }];
    const file = { colorMode: 4, ...bands([0, 170, 240], [0, 0, 0]) };
    const [part] = read(layers, { ...file, imageResources: { iccProfile } }).parts;
    expect([pixelOf(part, 12)[0] > 240, pixelOf(part, 17)[0] < 20]).toEqual([true, true]);
    expect(() => read(layers, file)).toThrow(/a.psd is in CMYK.*RGB Color/);
  });
});
