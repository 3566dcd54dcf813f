import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createPiece, readPiece, removeLayout, renameLayout, writePiece } from '../..';
import { translator } from '../../basics/i18n/translator';
import * as delivery from '.';

const { deliveriesOf, expandDelivery, FORMAT_NAMES, readSeeds } = delivery;
const layouts = { tall: { width: 1080, height: 1920 } };
const order = (set, fields = {}, fileName = 'a.moyun') => {
  const piece = createPiece({ title: 'Tea', layouts, deliveries: [set], ...fields });
  return { piece, fileName, delivery: piece.deliveries[0] };
};
const names = (...orders) => expandDelivery(orders).map(({ name }) => name);

test('a set multiplies out, with sound made once and repeats dropped', () => {
  const outputs = [{ format: 'mp4' }, { format: 'mp4' }, { format: 'png', pass: 'alpha' }, { format: 'wav' }];
  expect(names(order({ layouts: [null, 'tall', 'gone'], outputs }))).toEqual([
    'Tea_16x9.mp4',
    'Tea_tall.mp4',
    'Tea_16x9_alpha',
    'Tea_tall_alpha',
    'Tea.wav',
  ]);
  expect(expandDelivery([order({ outputs: [{ format: 'gif', scale: 0.25 }] })])).toMatchObject([
    { width: 480, height: 270 },
  ]);
});

test('an extension typed into the pattern gives way to each file’s own', () => {
  const outputs = [{ format: 'mp4' }, { format: 'png' }, { format: 'wav' }];
  for (const pattern of ['{title}.mp4', '{title}.MOV ', '{title}.{format}', '{title}_{pass}.mp4']) {
    expect(names(order({ pattern, outputs }))).toEqual(['Tea.mp4', 'Tea', 'Tea.wav']);
  }
  expect(names(order({ pattern: 'for.mp4/{title}.v2' }))).toEqual(['for.mp4/Tea.v2.mp4']);
});

test('a frame that is scaled past a limit keeps its shape', () => {
  const sized = (scale, width, height) =>
    expandDelivery([order({ outputs: [{ format: 'png', scale }] }, { width, height })]);
  expect(sized(4, 3840, 2160)).toMatchObject([{ width: 8192, height: 4608 }]);
  expect(sized(0.1, 400, 40)).toMatchObject([{ width: 160, height: 16 }]);
});

test('only a set with pictures needs its layouts', () => {
  const lacking = (format) => delivery.lackingLayouts(order({ layouts: ['tall', 'gone'], outputs: [{ format }] }));
  expect([lacking('mp4'), lacking('wav')]).toEqual([['gone'], []]);
});

test('a stem on a film and an unknown slot are faults of a set, whose piece still opens', () => {
  const faults = (set) => {
    const { value } = readPiece(writePiece(order(set).piece));
    return delivery.deliveryFaults(value.deliveries[0], translator('en'));
  };
  const outputs = ['wav', 'mp4'].map((format) => ({ format, stem: 'melody' }));
  expect(faults({ outputs, pattern: '{titel}_{pass}' })).toEqual([
    { path: ['outputs', 1, 'stem'], message: 'only wav takes a stem, and this mp4 names "melody"' },
    { path: ['pattern'], message: '{titel} in the name pattern stands for nothing' },
  ]);
  expect(faults({ outputs: outputs.slice(0, 1) })).toEqual([]);
});

test('names that would be alike gain what tells them apart', () => {
  const set = { pattern: '{title}' };
  expect(names(order({ ...set, seeds: [1, 2] }))).toEqual(['Tea_seed1.mp4', 'Tea_seed2.mp4']);
  expect(names(order({ ...set, outputs: [{ format: 'mp4' }, { format: 'x264' }] }))).toEqual([
    'Tea.mp4',
    'Tea_x264.mp4',
  ]);
  expect(names(order(set), order(set, { title: 'TEA' }, 'b.moyun'))).toEqual(['Tea_a.mp4', 'TEA_b.mp4']);
  expect(names(order(set), order(set))).toEqual(['Tea.mp4', 'Tea-2.mp4']);
  expect(names(order(set, { title: 'con' }))).toEqual(['con_.mp4']);
});

test('whatever the text, every name is its own, stays in the folder and suits any disk', () => {
  const bits = fc.constantFrom(
    '..',
    '/',
    '\\',
    '.',
    ' ',
    'C:',
    '墨'.repeat(70),
    '{title}',
    '{layout}',
    '{pass}',
    '{file}',
    '\0',
  );
  const text = fc
    .array(fc.oneof(bits, fc.string({ unit: 'binary', maxLength: 4 })), { maxLength: 6 })
    .map((all) => all.join(''));
  const outputs = fc.uniqueArray(fc.constantFrom(...FORMAT_NAMES), { minLength: 1, maxLength: 3 });
  const property = fc.property(text, text, text, outputs, (pattern, title, layout, formats) => {
    const set = {
      pattern,
      layouts: [null, `x${layout}`],
      seeds: [1, 2],
      outputs: formats.map((format) => ({ format })),
    };
    const one = order(set, { title, layouts: { [`x${layout}`]: layouts.tall } });
    const all = names(one, one);
    expect(all).toHaveLength(4 * formats.reduce((sum, format) => sum + (format === 'wav' ? 1 : 2), 0));
    expect(new Set(all.map(delivery.nameKey)).size).toBe(all.length);
    for (const part of all.flatMap((name) => name.split('/'))) {
      expect(part).toMatch(/^(?![. ])[^\p{Cc}\\:*?"<>|]+(?<![. ])$/u);
      expect(Buffer.byteLength(part)).toBeLessThan(256);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('too many files, and a pass that a format cannot hold, are refused', () => {
  const outputs = FORMAT_NAMES.map((format) => ({ format }));
  expect(expandDelivery([order({ layouts: [null, 'tall'], outputs, seeds: readSeeds('1-100') })])).toBeUndefined();
  expect(() => order({ outputs: [{ format: 'mp4', pass: 'alpha' }] })).toThrow('outputs[0].pass');
});

test('edits keep the piece valid, and sets follow their layouts', () => {
  let piece = createPiece({ layouts });
  expect(delivery.includeLayout(piece, 0, 'tall', true)).toBe(piece);
  piece = delivery.updateOutput(delivery.addOutput(piece, 0), 0, 1, { pass: 'alpha' });
  piece = delivery.updateOutput(delivery.copyDelivery(piece, 0), 1, 1, { format: 'gif' });
  expect(piece.deliveries.map(({ name, outputs }) => [name, outputs[1].pass])).toEqual([
    ['Delivery', 'alpha'],
    ['Delivery 2', 'picture'],
  ]);
  expect(delivery.updateDelivery(piece, 1, { name: 'Delivery' })).toBe(piece);
  expect(readPiece(writePiece(piece))).toEqual({ ok: true, value: piece, warnings: [] });
  expect(deliveriesOf(renameLayout(piece, 'tall', 'story'))[1].layouts).toEqual([null, 'story']);
  expect(deliveriesOf(removeLayout(piece, 'tall'))[1].layouts).toEqual([null]);
});

test('seeds are read as lists and spans', () => {
  expect(readSeeds('7, 1-3，-2 7')).toEqual([7, 1, 2, 3, -2]);
  for (const text of ['3-1', '1.5', 'x', '1-99999999999', '9'.repeat(20)]) expect(readSeeds(text)).toBeUndefined();
});

test('the time left counts the jobs that wait, by their weight', () => {
  const job = (state, progress, weight, secondsLeft?) => ({ batch: 'a', state, progress, weight, secondsLeft });
  const jobs = [job('done', 1, 1), job('cancelled', 0, 9), job('running', 0.5, 2, 10), job('queued', 0, 5)];
  expect(delivery.queueProgress(jobs)).toEqual({ progress: 0.25, secondsLeft: 60 });
  expect(delivery.queueProgress(jobs.slice(0, 2))).toBeUndefined();
});
