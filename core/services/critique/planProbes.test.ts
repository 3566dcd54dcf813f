import { expect, it } from 'vitest';
import { createPiece } from '../../piece/readPiece';
import { frameScenes } from '../../scene/frameScenes';
import { planProbes } from './planProbes';

const seals = (count) =>
  Array.from({ length: count }, (_, index) => ({ id: `s${index}`, gesture: 'seal', start: index % 5 }));

it('looks at no shot through a transition or the ending, but at the last frame as it is', () => {
  const shots = ['cut', 'flood', 'mist'].map((transition) => ({ duration: 5, transition, beats: seals(5) }));
  const piece = createPiece({ shots, ending: 'dissolve' });
  const { probes, skippedShots } = planProbes(piece);
  const isInTransition = (each, time) =>
    frameScenes(each, { time, width: 16, height: 9 }).some(({ transition }) => Math.abs(transition?.phase) < 0.999);
  expect(skippedShots).toBe(0);
  expect(new Set(probes.map(({ moment }) => moment.shotId)).size).toBe(3);
  for (const { moment, still } of probes) {
    expect(isInTransition(piece, moment.time)).toBe(moment.isLastFrame);
    expect(isInTransition(still.piece, still.time)).toBe(moment.isLastFrame);
  }
});

it.each([
  ['many shots', 300, 8, false],
  ['one crowded shot', 1, 2000, false],
  ['one sheet that keeps every mark', 300, 8, true],
])('bounds the work for %s', (_, shotCount, beatCount, keepMarks) => {
  const shots = Array.from({ length: shotCount }, (_, shot) => ({
    id: `shot${shot}`,
    duration: 6,
    keepMarks,
    beats: seals(beatCount).map((beat) => ({ ...beat, id: `${beat.id}-${shot}` })),
  }));
  const { probes, skippedShots } = planProbes(createPiece({ shots }));
  const looked = probes.map(({ moment }) => moment).filter(({ isLastFrame }) => !isLastFrame);
  expect(looked.length).toBeLessThanOrEqual(240);
  expect(looked.reduce((sum, { marks }) => sum + marks, 0)).toBeLessThanOrEqual(1200);
  expect(skippedShots).toBe(shotCount - new Set(looked.map(({ shotId }) => shotId)).size);
  expect(looked.length > 0).toBe(shotCount > 1);
});

it('keeps the pigments, and counts as accent only the marks that are in it', () => {
  const pigments = { Leaf: '#3f7d4e', Vermilion: '#d8402a' };
  const accentMarks = (params) => {
    const beats = [{ gesture: 'stroke', params }];
    const [{ moment, still }] = planProbes(
      createPiece({ palette: { pigments }, shots: [{ duration: 8, beats }] }),
    ).probes;
    expect(still.piece.palette.pigments).toEqual(pigments);
    return moment.accentMarks;
  };
  expect(['Leaf', 'water', 'accent', 'Vermilion'].map((pigment) => accentMarks({ pigment }))).toEqual([0, 0, 1, 1]);
  expect(accentMarks({ secondPigment: 'accent' })).toBe(1);
});
