import { expect, it } from 'vitest';
import { BeatPlan, createPiece } from '../../..';
import { markRequest } from '../../../engine/baking/requests';
import { bakeTexture } from './bakeTexture';

function requestOf(params: object, textures = {}) {
  const piece = createPiece({
    resources: { textures },
    shots: [{ duration: 5, beats: [{ gesture: 'texture', seed: 1, params }] }],
  });
  return markRequest(BeatPlan.alone(piece, piece.shots[0].beats[0]));
}

it.each(['cracks', 'threads', 'rings', 'grain'])(
  '%s grow all through the beat, inside the box of the mark',
  async (pattern) => {
    const { side, lines } = bakeTexture((await requestOf({ pattern }).message('coarse')).input);
    const quarters = [0, 0, 0, 0];
    let onEdge = 0;
    for (let i = 0; i < side * side; i++) {
      quarters[lines[4 * i + 2] >> 6] += lines[4 * i] / 255;
      if (i < side || i % side === 0 || i % side === side - 1 || i >= side * (side - 1)) onEdge += lines[4 * i];
    }
    expect(Math.min(...quarters)).toBeGreaterThan(0.001 * side * side);
    expect(onEdge).toBe(0);
  },
);

it('is baked again when its texture changes, and not when that is renamed or a live value changes', () => {
  const { key } = requestOf({ texture: 'a' }, { a: { kind: 'wood' } });
  expect(requestOf({ texture: 'b', wash: 1 }, { b: { kind: 'wood' } }).key).toBe(key);
  expect(requestOf({ texture: 'a' }, { a: { kind: 'wood', seed: 2 } }).key).not.toBe(key);
});
