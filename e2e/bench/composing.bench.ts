import { PRESETS } from '@moyun/core';
import type { Bench } from './bench';
import { frameFigure, withDrawingLab } from './drawingLab';

const CROWD = 50;
const KINDS = ['stroke', 'blot', 'stroke', 'wash', 'seal'];
const [FROM, TO] = [20, 22];
const LINE = 'M0 0C30 -12 60 14 100 -4';

const keys = (from: number, to: number) => [from, to].map((value, end) => ({ time: 15 * (1 + end), value }));
const shotOf = (beats: object[]) => ({ shots: [{ duration: 30, beats }] });

/** Settled marks, each with its own bake, all over the frame. */
function crowd(parent?: string): object[] {
  return Array.from({ length: CROWD }, (_, i) => ({
    ...{ gesture: KINDS[(i + Math.floor(i / 10)) % KINDS.length], parent, seed: i, start: i / 10 },
    params: { x: ((i % 10) + 0.5) / 10, y: (Math.floor(i / 10) + 0.5) / 5, size: 0.16 },
  }));
}

/** Both move, so that every frame repaints both in full. */
function pair(matte?: string): object[] {
  return [
    { id: 'sweep', gesture: 'stroke', params: { path: LINE, size: 1.5, width: 1 }, keys: { x: keys(0.45, 0.55) } },
    { gesture: 'reveal', matte, params: { size: 0.9 }, keys: { x: keys(0.55, 0.45) } },
  ];
}

export default async function benchComposing({ report }: Bench): Promise<void> {
  await withDrawingLab(async (lab) => {
    const floorsOf = async (beats: object[]) => frameFigure(await lab.call('timeFrames', shotOf(beats), FROM, TO, 1));
    const added = async (name: string, plain: object[], beats: object[], atMost: number): Promise<void> => {
      const [before, after] = [(await floorsOf(plain)).value, (await floorsOf(beats)).value];
      const detail = `${after.toFixed(2)} floors against ${before.toFixed(2)}`;
      report({ name, value: after - before, unit: 'floors', atMost, detail });
    };
    const group = { id: 'all', gesture: 'group' };
    await added(`a group of ${CROWD} at rest adds`, crowd(), [group, ...crowd('all')], 0.1);
    const moving = { ...group, keys: { x: keys(0.48, 0.52), rotation: keys(-2, 2) } };
    report({
      name: `moving a group of ${CROWD} settled marks`,
      ...(await floorsOf([moving, ...crowd('all')])),
      atMost: 4,
    });
    await added('a matte adds', pair(), pair('sweep'), 2);
    for (const preset of PRESETS) {
      if (preset.kind === 'group') report({ name: `the preset ${preset.name}`, ...(await floorsOf(preset.beats)) });
    }
  });
}
