import fc from 'fast-check';
import { expect, it } from 'vitest';
import { layOutSheet, PAGE, paginate } from '..';
import { translator } from '../../../basics/i18n/translator';
import { createPiece } from '../../../piece/readPiece';

const measure = (text, { size }) => [...text].reduce((sum, letter) => sum + size * (letter > '⺀' ? 1 : 0.55), 0);
const layOut = (fields) => layOutSheet(createPiece(fields), translator('en'), measure);
const wordsOf = (items) => items.flatMap(({ text }) => text ?? []);

it('says what each shot and beat is, when it comes and what is heard', () => {
  const beats = [
    { gesture: 'stroke', name: 'Ensō', start: 1.5, duration: 2, notes: 'Open.' },
    { gesture: 'seal', muted: true },
  ];
  const { items } = layOut({
    thesis: 'Less.',
    shots: [{ duration: 60 }, { name: 'Circle', duration: 8, transition: 'mist', beats }],
    cues: [
      { voice: 'flute', start: 1 },
      { voice: 'flute', start: 5 },
    ],
    tracks: [{ source: 'music/song.wav' }],
  });
  const words = wordsOf(items);
  expect(words).toEqual(
    expect.arrayContaining(['Less.', 'Shot 1', 'Sound: song.wav · Flute ×2', 'Circle', '1:00 – 1:08']),
  );
  expect(words).toEqual(
    expect.arrayContaining(['Transition: Mist, 2.4 s', 'Ensō', '1:01.5 – 1:03.5', 'Sound: Breath · Brush', 'Open.']),
  );
  expect(words).not.toContain('Seal');
  expect(items.filter(({ kind }) => kind === 'picture')).toHaveLength(3);
});

it('shows a group as one entry, with its count of marks and all their sounds', () => {
  const seals = Array.from({ length: 36 }, (_, at) => ({ gesture: 'seal', start: 1 + at / 10, parent: 'g' }));
  const { items } = layOut({
    shots: [{ duration: 8, beats: [{ id: 'g', gesture: 'group', name: 'Plum' }, ...seals] }],
  });
  expect(wordsOf(items)).toEqual(expect.arrayContaining(['Plum', '0:01 – 0:05  ·  36 marks', 'Sound: Gong ×36']));
  expect(items.filter(({ kind }) => kind === 'picture')).toHaveLength(2);
});

it('puts everything on a page once, inside its margins, with no words or pictures over one another', () => {
  const words = (most) =>
    fc.tuple(fc.constantFrom('ink ', '墨韵，', 'W', 'line\n'), fc.nat(most)).map(([word, count]) => word.repeat(count));
  const anyBeat = fc.record({ gesture: fc.constant('seal'), name: words(20), notes: words(90) });
  const anyShot = fc.record({
    duration: fc.integer({ min: 1, max: 90 }),
    name: words(40),
    notes: words(90),
    beats: fc.array(anyBeat, { maxLength: 7 }),
  });
  const side = fc.constantFrom(16, 1080, 1920, 8192);
  const anyPiece = fc.record({
    width: side,
    height: side,
    title: words(30),
    brief: words(90),
    shots: fc.array(anyShot, { minLength: 1, maxLength: 3 }),
  });
  const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
  const holds = (fields) => {
    const layout = layOut(fields);
    const bodies = paginate(layout, 'Title', measure).map(({ items }) => items.slice(0, -2));
    expect(bodies.flat()).toHaveLength(layout.items.length);
    for (const items of bodies) {
      const isOutside = ({ x, y, width, height }) =>
        Math.min(x, y, PAGE.width - x - width, PAGE.height - y - height) < PAGE.margin - 0.01;
      const solid = items.filter(({ kind }) => kind !== 'fill');
      expect(items.length).toBeGreaterThan(0);
      expect(items.filter(isOutside)).toEqual([]);
      expect(solid.filter((a, index) => solid.slice(0, index).some((b) => overlap(a, b)))).toEqual([]);
    }
  };
  fc.assert(fc.property(anyPiece, holds), { seed: 1, numRuns: 60 });
});

it('keeps an ordinary shot on one page', () => {
  const shot = { duration: 5, beats: [{ gesture: 'seal' }] };
  const pages = paginate(layOut({ shots: Array(5).fill(shot) }), 'Title', measure);
  expect(pages.map(({ items }) => items.filter(({ kind }) => kind === 'picture').length)).toEqual([2, 4, 4]);
  expect(wordsOf(pages[2].items)).toContain('3 / 3');
});

it('fills a page up to a shot that is too tall for any', () => {
  const shots = [{ duration: 5 }, { duration: 5, notes: 'A line.\n'.repeat(60) }];
  const [first] = paginate(layOut({ shots }), 'Title', measure);
  expect(wordsOf(first.items)).toContain('Shot 1');
});

it('ranges right-to-left paragraphs right, and keeps their direction on a line that starts in Latin', () => {
  const { items } = layOut({ brief: `א ${'Moyun '.repeat(30)}!\nOne`, shots: [{ duration: 1 }] });
  const [first, second, latin] = ['א', 'Moyun', 'One'].map((start) =>
    items.find(({ text }) => text?.startsWith(start)),
  );
  expect([first, second, latin].map(({ isRightToLeft }) => isRightToLeft)).toEqual([true, true, false]);
  expect(first.x + first.width).toBeCloseTo(second.x + second.width);
  expect(latin.x).toBe(PAGE.margin);
});
