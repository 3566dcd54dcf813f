import { createRandom } from '../../core/basics/math/random';
import { TRADITIONAL_PIGMENTS } from '../../core/basics/colour/pigments';
import { openLab } from '../lab/openLab';
import { type Bench, median } from './bench';
import { frameFigure } from './drawingLab';
import type * as Mixing from './mixing.page';

const pigments = { ...TRADITIONAL_PIGMENTS, Leaf: '#3f7d4e' };
const NAMES = Object.keys(pigments);
const WAVE = 'M0 0C20 -22 55 30 100 -4';
const [COLUMNS, ROWS] = [20, 10];
/** So many shapes of each gesture are baked. The bakes of marks are timed elsewhere. */
const SHAPES = 2;

const pieceOf = (beats: object[], wet: object = {}, duration = 12) => ({
  palette: { pigments },
  shots: [{ duration, wet, beats }],
});
const DRY = { seconds: 0 };

const pair = (first = 'ink', second = 'ink') => [
  { gesture: 'wash', duration: 1, params: { form: 'panel', x: 0.5, y: 0.5, size: 1.15, grade: 0, pigment: first } },
  { gesture: 'stroke', start: 1, duration: 1, params: { path: WAVE, x: 0.5, size: 1.5, width: 0.8, pigment: second } },
];

/** Leaves and dabs that all overlap their neighbours, over half of the frame. The last is laid before 6 s. */
function crowd(names: readonly string[], shift = 0): object[] {
  const random = createRandom(1);
  return Array.from({ length: COLUMNS * ROWS }, (_, i) => {
    const [x, y] = [0.16 + 0.036 * (i % COLUMNS) + shift, 0.2 + 0.064 * Math.floor(i / COLUMNS)];
    const params = { x, y, rotation: random(0, 360), pigment: names[i % names.length], strength: 0.6 };
    const mark =
      i % 3
        ? { gesture: 'stroke', params: { ...params, path: WAVE, brush: 'mop', size: 0.12, width: 3.5 } }
        : { gesture: 'wash', params: { ...params, form: 'pool', size: 0.15 } };
    return { ...mark, seedId: `shape ${i % SHAPES}`, start: (5.7 * i) / (COLUMNS * ROWS), duration: 0.25 };
  });
}

export default async function benchMixing({ report }: Bench): Promise<void> {
  const lab = await openLab<typeof Mixing>('e2e/bench/mixing.page.ts');
  const floorsOf = async (piece: Record<string, unknown>, from: number, to: number) =>
    frameFigure(await lab.call('timeFrames', piece, from, to, 4)).value;
  const added = async (name: string, beats: object[], from: number, to: number, atMost: number): Promise<void> => {
    const [before, after] = [await floorsOf(pieceOf(beats, DRY), from, to), await floorsOf(pieceOf(beats), from, to)];
    report({
      name,
      value: after - before,
      unit: 'floors',
      atMost,
      detail: `${after.toFixed(2)} against ${before.toFixed(2)}`,
    });
  };
  try {
    // The first starts the worker, compiles its shaders and bakes the marks.
    await lab.call('timeMixing', pieceOf(crowd(NAMES, 0.01), {}, 8));
    const { ms, bytes, stall } = await lab.call('timeMixing', pieceOf(crowd(NAMES), {}, 8));
    report({
      name: '8 s of 200 marks simulate in',
      value: ms / 1000,
      unit: 's',
      atMost: 5,
      detail: `the page stalls for ${stall.toFixed(0)} ms at most`,
    });
    report({ name: 'and keep', value: bytes / 1e6, unit: 'MB', atMost: 150 });
    const seeksOf = (wet: object) => lab.call('timeSeeks', pieceOf(crowd(NAMES), wet, 8), [7, 2, 5, 1, 7.9, 4, 6, 3]);
    const [seeks, unmixed] = [await seeksOf({}), await seeksOf(DRY)];
    report({
      name: 'a seek among them',
      value: median(seeks) / 1000,
      unit: 's',
      atMost: 0.5,
      detail: `the longest ${Math.max(...seeks).toFixed(0)} ms; unmixed ${median(unmixed).toFixed(0)} ms`,
    });
    await added('mixing a stroke into a wash adds', pair(), 1, 5, 3);
    await added('once they are dry', pair(), 9, 11, 0.1);
    await added('mixing 200 marks adds', crowd(['ink']), 1, 8, 3);
    const [two, ten] = [
      await floorsOf(pieceOf(crowd(['Indigo', 'Ochre'])), 1, 8),
      await floorsOf(pieceOf(crowd(NAMES)), 1, 8),
    ];
    report({
      name: 'ten pigments cost',
      value: ten / two,
      unit: 'times two',
      atMost: 1.15,
      detail: `${ten.toFixed(2)} floors against ${two.toFixed(2)}`,
    });
  } finally {
    await lab.close();
  }
}
