import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { oncePerFrame } from './oncePerFrame';

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (run) => setTimeout(run, 16));
  vi.stubGlobal('cancelAnimationFrame', clearTimeout);
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

function paced() {
  const heard = [];
  const { send, stop } = oncePerFrame(({ x }) => heard.push(x));
  return { heard, stop, send: (...xs) => xs.forEach((x) => send({ x })), frame: () => vi.advanceTimersByTime(16) };
}

test('a burst is heard at its start, and then once a frame at its latest', () => {
  const { heard, send, frame } = paced();
  send(1, 2, 3);
  expect(heard).toEqual([1]);
  frame();
  send(4, 5);
  expect(heard).toEqual([1, 3]);
  frame();
  frame();
  send(6);
  expect(heard).toEqual([1, 3, 5, 6]);
});

test.each([
  [true, [1, 3]],
  [false, [1]],
])('stopping with flushes %s hears %j, and nothing later', (flushes, expected) => {
  const { heard, send, stop } = paced();
  send(1, 2, 3);
  stop(flushes);
  expect(heard).toEqual(expected);
  expect(vi.getTimerCount()).toBe(0);
});

test('a drawing that each value asks for is made in every frame', () => {
  let [isAsked, drawings] = [false, 0];
  const { send } = oncePerFrame(() => {
    if (!isAsked) requestAnimationFrame(() => ([isAsked, drawings] = [false, drawings + 1]));
    isAsked = true;
  });
  for (let frame = 0; frame < 6; frame++) {
    send({});
    send({});
    vi.advanceTimersByTime(16);
  }
  expect(drawings).toBe(6);
});
