import { progressAt, VERB_NAMES } from '@moyun/core';
import { expect, it } from 'vitest';
import { curveHandles } from './curveHandles';

it.each(VERB_NAMES)('barely changes %s when a handle is taken hold of', (verb) => {
  const [handle] = curveHandles(verb);
  const bent = handle.movedTo(handle.at);
  for (let share = 0.05; share < 1; share += 0.05) {
    expect(Math.abs(progressAt(bent, share) - progressAt(verb, share))).toBeLessThan(0.02);
  }
});

it('keeps a key between its neighbours', () => {
  const keys = [0, 0.4, 0.6].map((time) => ({ time, value: time }));
  expect(curveHandles({ keys })[1].movedTo([0.9, 2]).keys[1]).toEqual({ time: 0.6, value: 1 });
});
