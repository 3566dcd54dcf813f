import { expect, test } from 'vitest';
import { createRandom } from '../../basics/math/random';
import { clamp } from '../../basics/math/scalar';
import { PAPER_KINDS } from '../../piece/papers';
import { boxRound, fieldOver, indexIn, TILE, tileAt, tileLeft, tileTop } from './cells';
import { Projector, Recorder } from './Reel';
import { SHEET_MARGIN, simulate } from './simulate';

const LONGEST_DRIP = 30;

/** Wet discs that land at once, anywhere near the origin. */
function discs(seed, count, tilt = [0, 0]) {
  const random = createRandom(seed);
  return Array.from({ length: count }, (_, index) => {
    const [x, y, radius, density] = [random(-14, 14), random(-14, 14), random(9, 18), random(0.1, 1.2)];
    const box = boxRound([x - radius, y - radius, x + radius, y + radius], 2);
    const values = fieldOver(box, 4);
    for (let row = box.top; row < box.top + box.height; row++) {
      for (let column = box.left; column < box.left + box.width; column++) {
        const cover = clamp(radius - Math.hypot(column - x, row - y));
        values.set([density * cover, 0, cover], 4 * indexIn(box, column, row));
      }
    }
    const [begins, loads] = [6 * index - 4, [random() < 0.5 ? 'light' : 'heavy']];
    const wetting = {
      water: random(0, 6),
      bite: 0,
      thinness: random() < 0.5 ? 1 : 0.3,
      laid: begins,
      outline: ['wetness', 0, 1],
    };
    return { ...wetting, box, values, begins, ends: begins + 50, gone: Infinity, wetSeconds: 2, tilt, loads };
  });
}

function run(marks, paper = PAPER_KINDS.raw, reach = 40) {
  const box = boxRound([-reach, -reach, reach, reach], SHEET_MARGIN + LONGEST_DRIP);
  const probe = (key, take) => marks.forEach((mark, index) => key === mark.begins && take(index, mark));
  return simulate({ box, paper, marks, lastKey: Infinity, longestDrip: LONGEST_DRIP, probe });
}

function eachCell(reel, key, visit) {
  const projector = new Projector(reel);
  for (const tile of projector.frames.keys()) {
    const values = new Float32Array(TILE * TILE);
    projector.addTile(tile, key, values);
    values.forEach((value, at) => visit(value, tileLeft(tile) + (at % TILE), tileTop(tile) + Math.floor(at / TILE)));
  }
}

test('whatever a mark no longer draws lies in its cloud, on any paper and any slope', () => {
  for (let seed = 0; seed < 8; seed++) {
    const marks = discs(seed, 3, seed % 2 ? [0.6 * Math.cos(seed), 0.6 * Math.sin(seed)] : [0, 0]);
    const mixed = run(marks, Object.values(PAPER_KINDS)[seed >> 1]);
    expect(mixed.filter(Boolean).length).toBeGreaterThan(1);
    for (const [index, { melted, clouds }] of [...mixed.entries()].filter(([, each]) => each)) {
      const { box, values, ends } = marks[index];
      let [given, held] = [0, 0];
      eachCell(melted, ends, (share, x, y) => (given += share * values[4 * indexIn(box, x, y)]));
      eachCell(clouds[0].pigment, ends, (amount) => (held += amount));
      expect(held / given).toBeCloseTo(1, 1);
    }
  }
});

test('a mark that is alone, or on paper that has dried, is left as it is', () => {
  const [first, second] = discs(1, 2);
  expect(run([first])).toEqual([undefined]);
  expect(run([first, { ...second, begins: 40, ends: 90 }])).toEqual([undefined, undefined]);
});

test('neither a later mark nor the size of the sheet changes what has happened', () => {
  const marks = discs(2, 4);
  const fieldsAt = (mixed, key) =>
    mixed.slice(0, 3).map(({ clouds }) => {
      const cells = new Map();
      eachCell(clouds[0].pigment, key, (value, x, y) => value && cells.set(`${x} ${y}`, value));
      return cells;
    });
  const [all, fewer] = [run(marks, PAPER_KINDS.raw, 80), run(marks.slice(0, 3))];
  expect(fieldsAt(all, marks[3].begins - 3)).toEqual(fieldsAt(fewer, marks[3].begins - 3));
  expect(fieldsAt(all, marks[3].begins + 9)).not.toEqual(fieldsAt(fewer, marks[3].begins + 9));
});

test('a reel gives back what was recorded, blends up to each frame, and skips what cannot be seen', () => {
  const [recorder, random, tile] = [new Recorder(), createRandom(3), tileAt(-9, -20)];
  expect([tileLeft(tile), tileTop(tile)]).toEqual([-16, -24]);
  const first = recorder.values.map(() => random(0, 2));
  for (const [key, gain, lead] of [
    [-2, 1, 1],
    [0, 1.001, 1],
    [6, 2, 3],
  ]) {
    recorder.values.set(first.map((value) => gain * value));
    recorder.record(key, tile, lead);
  }
  expect([...recorder.reel.keys]).toEqual([-2, 6]);
  for (const [key, gain] of [
    [-3, 0],
    [-2.5, 0.5],
    [3, 1],
    [4.5, 1.5],
    [Infinity, 2],
  ]) {
    const values = new Float32Array(TILE * TILE);
    new Projector(recorder.reel).addTile(tile, key, values);
    values.forEach((value, at) => expect(value).toBeCloseTo(gain * first[at], 1));
  }
});
