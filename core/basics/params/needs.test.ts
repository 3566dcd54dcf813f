import { expect, it } from 'vitest';
import {
  CAMERA_PARAMS,
  findGesture,
  GESTURES,
  MOTION_PARAMS,
  REVERB_SETTINGS,
  unmetCurveNeed,
  unmetNeed,
  VOICES,
} from '../..';

const idle = (specs, holder, layout?) =>
  Object.keys(specs).filter((name) => !(name in MOTION_PARAMS) && unmetNeed(specs, holder, name, layout));
const OTHERS = { camera: CAMERA_PARAMS, reverb: REVERB_SETTINGS };
const specsOf = (name) => OTHERS[name] ?? (VOICES[name] ?? findGesture(name)).params;
const TYPE = 'font fontFile weight tracking leading setting';

it.each([
  ['reveal', {}, `takesInk ${TYPE} direction`],
  ['reveal', { text: 'Tea', source: 'a.png', spread: 'direction', bleed: 0 }, `text ${TYPE} points tideMarks`],
  ['reveal', { text: 'Green\ntea', fontFile: 'a.ttf' }, 'takesInk font direction'],
  ['stroke', {}, ''],
  ['stroke', { wander: 1 }, 'opening'],
  ['stroke', { path: 'M0 0L1 1' }, 'wander opening'],
  ['stroke', { source: 'a.svg' }, 'path wander opening'],
  ['seal', { source: 'a.png' }, 'pattern'],
  ['texture', { texture: 'Linen' }, 'pattern'],
  ['wash', { path: 'M0 0L1 1L0 1z' }, 'form'],
  ['bird', { count: 1 }, 'scatter'],
  ['puppet', {}, 'amplitude travel carriage faces'],
  ['puppet', { puppet: 'Carp', path: 'M0 0L1 1' }, 'faces bleed granulation reds hides'],
  ['puppet', { puppet: 'Carp', path: 'M0 0L1 1', carriage: 'turns', pigment: 'ink' }, ''],
  ['pluck', {}, 'slideAfter'],
  ['pluck', { slide: -2 }, ''],
  ['water', { drip: 0, bubbles: 0 }, 'rise depth'],
  ['camera', {}, 'lean'],
  ['reverb', { amount: 0 }, 'decay preDelay darkness'],
])('knows what has no effect on a %s with %j', (name, params, names) => {
  expect(idle(specsOf(name), { params }).join(' ')).toBe(names);
});

it('counts a need as met if any key meets it, or the layout in view', () => {
  const keys = { count: [1, 4].map((value) => ({ time: value, value })) };
  expect(idle(specsOf('bird'), { params: { count: 1 }, keys })).toEqual([]);
  expect(idle(CAMERA_PARAMS, { layouts: { tall: { follow: 'a' } } }, 'tall')).toEqual([]);
});

it("knows that a puppet's curve does nothing without a path", () => {
  expect(unmetCurveNeed(specsOf('puppet'), {}).help).toBe('Needs a path.');
  expect(unmetCurveNeed(specsOf('puppet'), { params: { path: 'M0 0L1 1' } })).toBeUndefined();
});

it('asks only about parameters that exist', () => {
  for (const specs of [...GESTURES, ...Object.values(VOICES)]
    .map(({ params }) => params)
    .concat(Object.values(OTHERS))) {
    const values = new Proxy({}, { get: (_, name: string) => specs[name].default });
    for (const { needs = [] } of Object.values(specs))
      for (const need of needs) expect(need.isMet(values)).toBeTypeOf('boolean');
  }
});
