import fc from 'fast-check';
import { createScanner, findNodeAtLocation, parseTree } from 'jsonc-parser';
import { expect, it } from 'vitest';
import { readPiece } from '../readPiece';
import { writePiece } from '../writePiece';
import { readComments } from './readComments';
import { writeComments } from './writeComments';

const open = (text) => readPiece(text).value;
const commentsIn = (text) => text.match(/«.*?»/g) ?? [];

function save(text, change = (piece) => void piece) {
  const [comments, piece] = [readComments(text, open(text)), structuredClone(open(text))];
  change(piece);
  const saved = writeComments(piece, comments);
  expect(open(saved)).toEqual(open(writePiece(piece)));
  return saved;
}

/** The text of a value, from the line after whatever comes before it to the end of its last line. */
function textAt(text, path) {
  const value = findNodeAtLocation(parseTree(text), path);
  const node = value.parent.type === 'property' ? value.parent : value;
  const before = node.parent.children[node.parent.children.indexOf(node) - 1];
  const start = text.indexOf('\n', before ? before.offset + before.length : node.parent.offset);
  return text.slice(start, text.indexOf('\n', node.offset + node.length));
}

const TYPED = `// «top»
{ // «opening»
  "version": 1, "title": "a // b /* c */",
  "layouts": { "tall": { "width": 90, "height": 160 } /* «tall» */, /* «square» */ "square": { "width": 90, "height": 90 } },
  "shots": [{ "duration": 8, "beats": [
    // «heading»

    /* «first»
       goes on */
    { "gesture": "seal", "exit": /* «exit» */ "dissolve", "params": {
      "x": 0.2, // «x»
      "y": 0.3, // «y»
    } },
    { "gesture": "blot", "keys": { "x": [
      { "time": 0, "value": 0.1 }, // «from»
      { "time": 2, "value": 0.9 }, // «to»
    ] } }, // «second»
    // «left out» { "gesture": "mist" },
  ] }],
}
// «bottom»`;

it('keeps every comment of a typed piece, with any line endings, and a second save changes nothing', () => {
  const saved = save(TYPED);
  expect(commentsIn(saved).sort()).toEqual(commentsIn(TYPED).sort());
  expect(saved).toMatch(/^\/\/ «top»\n\{ \/\/ «opening»\n[^]*\n\}\n\/\/ «bottom»\n$/);
  expect(saved).toContain('"x": 0.2, // «x»\n');
  expect(save(saved)).toBe(saved);
  expect(save(new TextEncoder().encode(`\uFEFF${TYPED.replaceAll('\n', '\r\n')}`))).toBe(saved);
  expect(readComments(writePiece(open(TYPED)), open(TYPED))).toBeUndefined();
});

it('follows a key that is retimed or moved along, a layout that is renamed, and a field that is reset', () => {
  const saved = save(TYPED, (piece) => {
    const [seal, blot] = piece.shots[0].beats;
    piece.layouts = { phone: piece.layouts.tall, square: piece.layouts.square };
    delete seal.params.x;
    blot.keys.x[1].time = 3;
  });
  const beat = (index, ...path) => commentsIn(textAt(saved, ['shots', 0, 'beats', index, ...path]));
  expect(commentsIn(textAt(saved, ['layouts', 'phone']))).toEqual(['«tall»']);
  expect([beat(0, 'params'), beat(1, 'keys', 'x', 1)]).toEqual([['«y»', '«x»'], ['«to»']]);

  const added = save(TYPED, ({ shots: [{ beats }] }) =>
    beats[1].keys.x.splice(1, 0, { ...beats[1].keys.x[0], time: 1 }),
  );
  const keys = [0, 1, 2].map((index) => commentsIn(textAt(added, ['shots', 0, 'beats', 1, 'keys', 'x', index])));
  expect(keys).toEqual([['«from»'], [], ['«to»']]);
});

it('drops a deleted beat’s comments, but not a heading above it or a beat that is commented out', () => {
  const saved = save(TYPED, ({ shots }) => shots[0].beats.shift());
  expect(commentsIn(textAt(saved, ['shots']))).toEqual(['«heading»', '«from»', '«to»', '«second»', '«left out»']);
});

it('keeps comments with their beats as beats are added, removed, reordered and moved between shots', () => {
  const beat = fc.record({ above: fc.boolean(), beside: fc.boolean(), within: fc.boolean(), hasId: fc.boolean() });
  const step = fc.tuple(fc.constantFrom('add', 'remove', 'move'), fc.nat(), fc.nat(), fc.nat(1), fc.nat(1));
  const property = fc.property(fc.array(beat, { maxLength: 6 }), fc.array(step, { maxLength: 6 }), (beats, steps) => {
    // Without ids, they differ only in their names.
    const typed = beats.map(({ above, beside, within, hasId }, name) => {
      const note = (is, where) => (is ? `// «${name} ${where}»` : '');
      const id = hasId ? `"id": "b${name}",` : '';
      return `${note(above, 'above')}\n{ ${id} "gesture": "seal", ${note(within, 'within')}\n"name": "${name}" }, ${note(beside, 'beside')}\n`;
    });
    const shots = [typed.slice(0, 3), typed.slice(3)].map((own) => `{ "duration": 4, "beats": [\n${own.join('')}] }`);
    const text = `/* */ { "version": 1, "shots": [${shots}] }`;
    const fresh = open('{ "version": 1, "shots": [{ "duration": 1, "beats": [{ "gesture": "seal" }] }] }').shots[0]
      .beats[0];
    const saved = save(text, ({ shots: both }) => {
      for (const [index, [action, from, to, fromShot, toShot]] of steps.entries()) {
        const [source, target] = [both[fromShot].beats, both[toShot].beats];
        const taken =
          action === 'add' ? [{ ...fresh, id: `new${index}` }] : source.splice(from % (source.length || 1), 1);
        if (action !== 'remove') target.splice(to % (target.length + 1), 0, ...taken);
      }
    });
    for (const [shot, { beats: own }] of open(saved).shots.entries()) {
      for (const [index, { name }] of own.entries()) {
        expect(commentsIn(textAt(saved, ['shots', shot, 'beats', index]))).toEqual(commentsIn(typed[name] ?? ''));
      }
    }
  });
  fc.assert(property, { seed: 3, numRuns: 40 });
});

it('loses no comment and no value, between whichever tokens comments stand', () => {
  const plain = writePiece(open(TYPED.replace('"seal",', '"seal", "odd": [0.1, 0, [], {}, null, [1e21, -2]],')));
  const [scanner, tokens] = [createScanner(plain, true), []];
  while ((scanner.scan(), scanner.getTokenLength()))
    tokens.push(plain.substr(scanner.getTokenOffset(), scanner.getTokenLength()));
  const form = fc.constantFrom('/* «#» */', '// «#» */ "\n', '\n// «#»\n', '\n/* «#» // \n\n */\n\n');
  const property = fc.property(
    fc.array(fc.tuple(fc.nat(tokens.length), form), { minLength: 1, maxLength: 60, size: 'max' }),
    (notes) => {
      const parts = [...tokens, ''];
      notes.forEach(([at, comment], index) => (parts[at] = comment.replace('#', `${index}`) + parts[at]));
      const text = parts.join(' ');
      const saved = save(text);
      expect(commentsIn(saved).sort()).toEqual(commentsIn(text).sort());
      expect(save(saved)).toBe(saved);
    },
  );
  fc.assert(property, { seed: 4, numRuns: 60 });
  expect(save(`// a\n${plain}`)).toBe(`// a\n${plain}`);
});
