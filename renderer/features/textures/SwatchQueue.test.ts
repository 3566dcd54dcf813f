import { expect, it, vi } from 'vitest';
import { SwatchQueue } from './SwatchQueue';

const settled = () => new Promise((resume) => setTimeout(resume));

/** A queue whose worker finishes when it is told to. */
function slowQueue() {
  const [begun, shown] = [[], []];
  let job;
  const stop = vi.fn((reason) => job.reject(new Error(reason)));
  const bake = ({ side }) => new Promise((resolve, reject) => (begun.push(side), (job = { side, resolve, reject })));
  const queue = new SwatchQueue({ bake, stop });
  const ask = (side: number, rank = 0) =>
    queue.request({ side } as never, rank, (outcome) => shown.push(outcome.side ?? outcome.message));
  const finish = async (error?: Error) => {
    await settled();
    if (error) job.reject(error);
    else job.resolve({ side: job.side, pixels: new Uint8ClampedArray(4) });
    await settled();
  };
  return { begun, shown, stop, ask, finish };
}

it('drops stale requests, paints the most urgent first, and paints nothing twice', async () => {
  const { begun, shown, ask, finish } = slowQueue();
  const withdraw = ask(1);
  await settled();
  withdraw();
  ask(2)();
  ask(3, 1);
  ask(4);
  for (let count = 0; count < 3; count++) await finish();
  ask(4);
  await settled();
  expect(begun).toEqual([1, 4, 3]);
  expect(shown).toEqual([1, 4, 3, 4]);
});

it('stops a large stale picture without a word, and reports a real failure', async () => {
  const { shown, stop, ask, finish } = slowQueue();
  const withdraw = ask(4096);
  await settled();
  withdraw();
  ask(5);
  await finish(new Error('no memory'));
  expect(stop).toHaveBeenCalledOnce();
  expect(shown).toEqual(['no memory']);
});
