import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { inEnglish } from '../../basics/i18n/english';
import * as core from '../../index';
import { brokenReferences } from '../../piece/brokenReferences';

const { editIn, isLayoutsOwn, resolveParams, setParamIn } = core;
const specs = core.gestureOf({ gesture: 'blot' }).params;
const LAYOUTS = { tall: { width: 1080, height: 1920 }, square: { width: 1080, height: 1080 } };
const FRAMES = [undefined, 'tall', 'square'];
const NAMES = ['x', 'size', 'strength'];
const TIMES = [0, 0.3, 0.5, 1, 1.2, 1.5, 2, 3];

const keyed = (...values) => values.map((value, time) => ({ time, value }));
const over = (holder, name, layout) => TIMES.map((time) => resolveParams(specs, holder, time, layout)[name]);
const read = (beat, version = 2) =>
  core.readPiece(
    JSON.stringify({
      version,
      layouts: LAYOUTS,
      shots: [{ duration: 8, beats: [{ id: 'a', gesture: 'blot', ...beat }] }],
    }),
  );
const beatOf = (piece) => piece.shots[0].beats[0];

const times = fc.constantFrom(0, 0.5, 1, 2);
const steps = fc.record({
  layout: fc.constantFrom(...FRAMES),
  name: fc.constantFrom(...NAMES),
  kind: fc.constantFrom('set', 'toggle', 'keys', 'unkey', 'shift', 'move', 'remove', 'reset'),
  value: fc.constantFrom(0.1, 0.25, 0.5, 0.6, 1),
  time: times,
  to: times,
});
const EDITS = {
  set: (held, { name, value, time }) => core.setParam(held, specs, name, value, time),
  toggle: (held, { name, time }) => core.toggleKey(held, specs, name, time),
  keys: (held, { name, value }) => core.setKeys(held, specs, name, keyed(value, 0.9)),
  unkey: (held, { name }) => core.setKeys(held, specs, name, []),
  shift: (held, { name, value, time }) => core.shiftParamsTo(held, specs, { [name]: value }, time),
  move: (held, { time, to }) => core.moveKeys(held, time, to),
  remove: (held, { time }) => core.removeKeys(held, specs, time),
  reset: (held, { name }) => core.resetParam(held, name),
};

/** Checks each step of a run of random edits, made in random frames. */
function forEachEdit(check) {
  const start = beatOf(read({ keys: { x: keyed(0.2, 0.8) }, layouts: { square: { strength: 0.4 } } }).value);
  const run = (all) =>
    void all.reduce((before, step) => {
      const after = editIn(before, specs, step.layout, (seen) => EDITS[step.kind](seen, step));
      check(before, after, step);
      return after;
    }, start);
  fc.assert(fc.property(fc.array(steps, { minLength: 6, maxLength: 14 }), run), { seed: 16, numRuns: 60 });
}

describe('an edit in a layout', () => {
  it('shows there as it would on a beat with no layouts', () =>
    forEachEdit((before, after, step) => {
      const plain = EDITS[step.kind]({ ...core.seenIn(before, step.layout), layoutKeys: undefined }, step);
      for (const name of NAMES) expect(over(after, name, step.layout)).toEqual(over(plain, name));
    }));

  it('changes no placement in any other frame', () =>
    forEachEdit((before, after, { layout }) => {
      if (layout === undefined) return;
      for (const other of FRAMES.filter((frame) => frame !== layout))
        for (const name of ['x', 'size']) expect(over(after, name, other)).toEqual(over(before, name, other));
    }));

  it('changes nothing that another layout has made its own', () =>
    forEachEdit((before, after, { layout }) => {
      for (const other of FRAMES.filter((frame) => frame !== layout))
        for (const name of NAMES.filter((each) => isLayoutsOwn(before, each, other)))
          expect(over(after, name, other)).toEqual(over(before, name, other));
    }));

  it('gives it keys of its own, until it follows the main frame again', () => {
    const beat = beatOf(read({ keys: { x: keyed(0.2, 0.8) } }).value);
    const moved = setParamIn(beat, specs, 'x', 0.4, { time: 1, layout: 'tall' });
    expect(moved).toEqual({ ...beat, layoutKeys: { tall: { x: keyed(0.2, 0.4) } } });
    expect(setParamIn(moved, specs, 'x', 0.8, { time: 1, layout: 'tall' })).toEqual(beat);
    expect(core.resetParamIn(moved, specs, 'x', 'tall')).toEqual(beat);
    expect(core.followMainFrame(moved, 'tall')).toEqual(beat);
    expect(setParamIn(beat, specs, 'x', 0.8, { time: 1, layout: 'tall' })).toBe(beat);
  });
});

describe("a layout's own keys", () => {
  const layoutKeys = { tall: { x: keyed(0.1, 0.3) } };
  const piece = read({ start: 1, duration: 2, layoutKeys }).value;

  it('follow its name, and go with it', () => {
    expect(beatOf(core.renameLayout(piece, 'tall', 'story')).layoutKeys).toEqual({ story: layoutKeys.tall });
    expect(beatOf(core.removeLayout(piece, 'tall'))).not.toHaveProperty('layoutKeys');
  });

  it('stay at their times in the film through a trim, and go along with a ripple', () => {
    const times = ({ layoutKeys }) => layoutKeys.tall.x.map(({ time }) => time);
    expect(times(beatOf(core.trimBeat(piece, 'a', 'start', 1.5)))).toEqual([-0.5, 0.5]);
    const filmed = core.updateShot(piece, piece.shots[0].id, {
      camera: { params: {}, layoutKeys: { tall: { x: keyed(0, 1, 0) } } },
    });
    expect(times(core.rippleMove(filmed, ['a'], 2).shots[0].camera)).toEqual([0, 1, 4]);
  });

  it('are reported under a misspelt name', () => {
    const stray = read({ layoutKeys: { tal: layoutKeys.tall } }).value;
    expect([...brokenReferences(stray, inEnglish)].map(({ meant }) => meant.slice(4))).toEqual([
      ['layoutKeys', 'tall'],
    ]);
  });

  it('move a piece of version 1 as it moved, when keys overruled a layout', () => {
    const beat = beatOf(read({ keys: { x: keyed(0.2, 0.8) }, layouts: { tall: { x: 0.9, size: 0.1 } } }, 1).value);
    expect(over(beat, 'x', 'tall')).toEqual(over({ keys: { x: keyed(0.2, 0.8) } }, 'x'));
    expect(over(beat, 'size', 'tall')).toEqual(TIMES.map(() => 0.1));
  });
});
