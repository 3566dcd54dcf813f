import fc from 'fast-check';
import { interpretPiece } from '../../piece/readPiece';
import type { Piece } from '../../piece/schema';

const tenths = (min: number, max: number): fc.Arbitrary<number> => fc.integer({ min, max }).map((count) => count / 10);
const seldom = <Value>(value: fc.Arbitrary<Value>, freq = 3): fc.Arbitrary<Value | undefined> =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: freq }, value);
const slide = (from: number, to: number): object[] => [from, to].map((value, time) => ({ time: 2 * time, value }));
const ROUTE = [0, 0.3].map((along) => [along, along / 2]);

const MOTIONS = [
  {},
  {},
  { params: { sway: 5 } },
  { params: { depth: 1 } },
  { params: { route: ROUTE } },
  { keys: { x: slide(0.4, 0.6) } },
  { layoutKeys: { tall: { y: slide(0.3, 0.6) } } },
  { keys: { x: slide(0.4, 0.6) }, layouts: { tall: { x: 0.3 } } },
];
const REPEATS = [{}, {}, { repeat: 'row', copies: 2, delay: 0.4 }, { repeat: 'scatter', copies: 3, shapes: 2 }];
const GROUPS = ['SECRET-g0', 'SECRET-g1', 'SECRET-g2'];

const anyBeat = fc.record({
  start: tenths(0, 42),
  duration: tenths(2, 10),
  x: tenths(1, 9),
  parent: fc.constantFrom(undefined, GROUPS[0], ...GROUPS),
  matte: seldom(fc.nat(12), 4),
  matteInverted: seldom(fc.constant(true), 2),
  muted: seldom(fc.constant(true), 7),
  exit: seldom(
    fc.record({ kind: fc.constantFrom('dissolve', 'disperse'), after: tenths(0, 5), duration: tenths(3, 20) }),
    2,
  ),
  motion: fc.constantFrom<{ params?: object }>(...MOTIONS),
  repeat: fc.constantFrom(...REPEATS),
  gesture: fc.constantFrom('reveal', 'reveal', 'seal', 'bird'),
  isStill: fc.boolean(),
  order: fc.nat(20),
});

const anyShot = fc.record({
  groups: fc.array(anyBeat, { minLength: GROUPS.length, maxLength: GROUPS.length }),
  marks: fc.array(anyBeat, { minLength: 4, maxLength: 10 }),
  follow: seldom(fc.nat(12), 2),
  push: fc.constantFrom(0, 0.05),
  keepMarks: fc.boolean(),
});

/**
 * For tests: pieces with groups, mattes, repeats, routes and a layout `tall` with keys of its own. Ids and names hold
 * SECRET. Each mark has a strength of its own, each reveal the text "word" and a number, and each seal a file.
 */
export const anyComposition: fc.Arbitrary<Piece> = fc
  .array(anyShot, { minLength: 1, maxLength: 2 })
  .map((drafts) => {
    const shots = drafts.map(({ groups, marks, follow, push, keepMarks }, shot) => {
      const all = [...groups, ...marks];
      const idAt = (at?: number): string | undefined =>
        at === undefined ? at : `SECRET-${at % all.length < GROUPS.length ? 'g' : 'm'}${at % all.length}-${shot}`;
      const beats = all.map(({ x, parent, matte, motion, repeat, gesture, isStill, order, ...fields }, at) => {
        const [isGroup, serial] = [at < GROUPS.length, 100 + 20 * shot + at];
        const moving = isStill && !isGroup ? {} : motion;
        const content = { reveal: { text: `word ${serial}` }, seal: { source: `${serial}.png` }, bird: {} }[gesture];
        const params = {
          ...moving.params,
          ...(isGroup ? repeat : { ...content, x, size: 0.2, strength: serial / 200 }),
        };
        // A group lies only in an earlier one.
        const holder = parent && GROUPS.indexOf(parent) < at ? `${parent}-${shot}` : undefined;
        const links = { id: idAt(at), name: 'SECRET', parent: holder, matte: idAt(matte) };
        return { order, beat: { ...fields, ...moving, ...links, gesture: isGroup ? 'group' : gesture, params } };
      });
      const camera = { params: { push, follow: idAt(follow) } };
      return { duration: 4, keepMarks, camera, beats: beats.sort((a, b) => a.order - b.order).map(({ beat }) => beat) };
    });
    return interpretPiece(
      JSON.parse(JSON.stringify({ version: 2, layouts: { tall: { width: 90, height: 160 } }, shots })),
    );
  })
  .filter((reading) => reading.ok)
  .map((reading) => reading.value);
