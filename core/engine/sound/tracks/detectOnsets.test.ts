import { expect, it } from 'vitest';
import { createRandom } from '../../../basics/math/random';
import { SAMPLE_RATE } from '../units';
import { detectOnsets } from './detectOnsets';

const sound = (at) => [Float32Array.from({ length: 5 * SAMPLE_RATE }, (_, i) => at(i / SAMPLE_RATE))];
const sine = (hertz, t) => Math.sin(2 * Math.PI * hertz * t);
const found = async (channels, sensitivity = 0.5) =>
  (await detectOnsets(channels, sensitivity)).map(({ time }) => time);
const STARTS = [0.25, 0.803, 1.117, 2, 2.26, 3.4444, 4.5];

const hits = (hit) => (t) => STARTS.reduce((sum, start, index) => sum + (t < start ? 0 : hit(t - start, index)), 0);

it.each([
  ['clicks', () => hits((t) => (t < 0.001 ? 0.8 : 0))],
  ['kick drums', () => hits((t) => 0.7 * Math.exp(-14 * t) * sine(60 + 40 * Math.exp(-20 * t), t))],
  [
    'overlapping notes',
    () => hits((t, i) => 0.2 * Math.exp(-2 * t) * (sine(200 + 57 * i, t) + 0.5 * sine(400 + 114 * i, t))),
  ],
  [
    'quiet hits over hiss',
    (random) => (t) => 0.001 * random(-1, 1) + hits((age) => 0.05 * Math.exp(-30 * age) * random(-1, 1))(t),
  ],
])('finds %s to within 5 ms', async (_, make) => {
  const times = (await found(sound(make(createRandom(1))))).filter((time) => time > 0.05);
  expect(times).toHaveLength(STARTS.length);
  for (const [index, time] of times.entries()) expect(Math.abs(time - STARTS[index])).toBeLessThan(0.005);
});

it('finds nothing after the start of silence, steady noise or a tone with vibrato', async () => {
  const random = createRandom(2);
  for (const at of [() => 0, () => random(-0.5, 0.5), (t) => 0.5 * Math.sin(2 * Math.PI * 880 * t + 4 * sine(5, t))]) {
    expect((await found(sound(at), 1)).filter((time) => time > 0.05)).toEqual([]);
  }
});

it('finds fainter hits as sensitivity rises', async () => {
  const random = createRandom(3);
  const channels = sound(hits((t, index) => (index % 2 ? 0.02 : 0.9) * Math.exp(-60 * t) * random(-1, 1)));
  expect([(await found(channels, 0)).length, (await found(channels, 1)).length]).toEqual([4, 7]);
});
