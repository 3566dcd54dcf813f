import { expect, it } from 'vitest';
import { DragPacer } from './DragPacer';

/** Two seconds of a hand that never stops, with a stage that takes `stageMs` to draw. */
function dragFor(stageMs) {
  const pacer = new DragPacer();
  let [now, frames, pictures] = [0, 0, 0];
  for (; now < 2000; frames++) {
    pacer.noteMove();
    const isShown = pacer.takeTurn(now);
    pictures += Number(isShown);
    now += Math.max(17, isShown ? stageMs : 0);
    pacer.noteFrame();
  }
  return { pacer, now, frames, pictures };
}

it('lets a quick stage follow every frame', () => {
  const { frames, pictures } = dragFor(20);
  expect(pictures).toBe(frames);
});

it.each([40, 80, 150, 300])('keeps 30 frames a second with a stage that takes %i ms', (stageMs) => {
  expect(dragFor(stageMs).frames).toBeGreaterThanOrEqual(60);
});

it('keeps a slowish stage following, and brings a slow one up to date when the hand pauses', () => {
  expect(dragFor(60).pictures).toBeGreaterThan(10);
  const { pacer, now, pictures } = dragFor(300);
  expect(pictures).toBe(2);
  for (let frame = 0; frame < 6; frame++) pacer.noteFrame();
  expect(pacer.takeTurn(now + 100)).toBe(true);
});
