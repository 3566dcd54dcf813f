import { expect, it } from 'vitest';
import { ResolutionGovernor } from './ResolutionGovernor';

/** Plays frames on a machine that takes `fullMs` to draw at full size, and gives the scale of each. */
function play(governor, frames, fullMs, otherMs = () => 4) {
  return Array.from({ length: frames }, () => {
    const drawMs = fullMs * governor.scale ** 2;
    governor.record({ drawMs, totalMs: Math.max(16.7, drawMs + otherMs(governor.scale)) });
    return governor.scale;
  });
}

it('stays at full size on a fast machine, despite one slow frame', () => {
  const governor = new ResolutionGovernor();
  expect(Math.min(...play(governor, 20, 5), ...play(governor, 1, 400), ...play(governor, 20, 5))).toBe(1);
});

it('soon finds the finest level that holds 24 frames a second, and stays there', () => {
  expect(new Set(play(new ResolutionGovernor(), 600, 120).slice(20))).toEqual(new Set([0.5]));
});

it('returns to full size when the picture gets cheap', () => {
  const governor = new ResolutionGovernor();
  play(governor, 50, 120);
  expect(play(governor, 150, 10).at(-1)).toBe(1);
});

it('tries a level that keeps failing less and less often', () => {
  const scales = play(new ResolutionGovernor(), 3000, 10, (scale) => (scale === 1 ? 50 : 4));
  expect(scales.filter((scale, index) => scale > scales[index - 1]).length).toBeLessThan(7);
});

it('shows an edit at full size only where repainting everything is quick', () => {
  const governor = new ResolutionGovernor();
  governor.recordFull(60, true);
  governor.recordFull(2, false);
  expect(governor.editScale).toBe(0.5);
  governor.recordFull(6, true);
  expect(governor.editScale).toBe(1);
});
