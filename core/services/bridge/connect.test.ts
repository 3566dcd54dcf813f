import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { connect } from './connect';

function pair(services, check) {
  const listeners = [];
  const closers = [];
  const end = (side) => ({
    send: (message) => queueMicrotask(() => listeners[1 - side](message)),
    onMessage: (listener) => (listeners[side] = listener),
    onClose: (listener) => closers.push(listener),
  });
  connect(end(0), services, { lostMessage: 'page lost', check });
  return { host: connect(end(1), {}, { lostMessage: 'host lost' }), close: () => closers.forEach((close) => close()) };
}

test('bytes, results and error messages cross', async () => {
  const { host } = pair({ echo: (value) => value, fail: () => Promise.reject(new Error('the disk is full')) });
  const value = { bytes: new Uint8Array([1, 2]), text: '墨'.repeat(100), nothing: null };
  expect(await host.echo(value)).toEqual(value);
  await expect(host.fail()).rejects.toThrow(new Error('the disk is full'));
});

test('only declared services run, and only with fitting arguments', async () => {
  const [double, hidden] = [vi.fn((number) => number * 2), vi.fn()];
  const { host } = pair({ double, hidden }, { double: z.tuple([z.number()]) });
  await expect(host.double('2')).rejects.toThrow('double was refused');
  await expect(host.hidden()).rejects.toThrow('not found');
  await expect(host.constructor()).rejects.toThrow('not found');
  expect(await host.double(2)).toBe(4);
  expect([double.mock.calls, hidden.mock.calls]).toEqual([[[2]], []]);
});

test('calls reject once the other side has gone', async () => {
  const { host, close } = pair({ wait: () => new Promise(() => {}) });
  const waiting = host.wait();
  await new Promise((resolve) => setTimeout(resolve));
  close();
  await expect(waiting).rejects.toThrow('host lost');
  await expect(host.wait()).rejects.toThrow('host lost');
});
