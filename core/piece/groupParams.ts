import { need } from '../basics/params/needs';
import { type Need, param } from '../basics/params/spec';
import { commonParams, WET_PARAMS } from './commonParams';

const common = commonParams({ size: 1 });

const NEVER: Need = { help: 'Each mark in a group has its own.', isMet: () => false };
const REPEATS = [need.chosen('repeat', ['row', 'path', 'scatter'], 'Needs a way to repeat.')];
const IN_A_ROW = [need.chosen('repeat', ['row'], 'Only for a row.')];
const ON_A_PATH = [need.chosen('repeat', ['path'], 'Only along a path.')];
const SCATTERED = [need.chosen('repeat', ['scatter'], 'Only when scattered.')];
const step = { min: -10, max: 10, usual: [-0.3, 0.3], unit: 'share', isPlacement: true, needs: IN_A_ROW } as const;
const field = { min: 0, max: 20, usual: [0, 1.2], unit: 'share', isPlacement: true, needs: SCATTERED } as const;

/** Those that decide which copies there are count as baked, so that they take no keys. */
export const REPEAT_PARAMS = {
  repeat: param.choice({
    label: 'Repeat',
    help: 'Lays copies of what the group holds. The first stays where it was painted.',
    options: { none: 'None', row: 'In a row', path: 'Along a path', scatter: 'Scattered' },
    default: 'none',
    stage: 'baked',
  }),
  copies: param.number({
    label: 'Copies',
    help: 'How many there are, with the first.',
    min: 2,
    max: 200,
    usual: [2, 30],
    unit: 'count',
    default: 5,
    stage: 'baked',
    needs: REPEATS,
  }),
  delay: param.number({
    label: 'Delay',
    help: 'How long each copy starts after the one before.',
    min: 0,
    max: 60,
    usual: [0, 1],
    unit: 'seconds',
    default: 0.15,
    stage: 'baked',
    needs: REPEATS,
  }),
  stepX: param.number({ ...step, label: 'Step across', help: 'To the next copy, in frame widths.', default: 0.1 }),
  stepY: param.number({ ...step, label: 'Step down', help: 'To the next copy, in frame heights.', default: 0 }),
  repeatPath: param.path({
    label: 'Path',
    help: 'The copies lie evenly along it, from its first point, in frame widths and heights. Empty is an arch.',
    stage: 'live',
    isPlacement: true,
    needs: ON_A_PATH,
  }),
  facesPath: param.toggle({
    label: 'Turn with it',
    help: 'Each copy turns as much as the path does.',
    default: false,
    needs: ON_A_PATH,
  }),
  fieldX: param.number({ ...field, label: 'Field across', help: 'The width that they scatter over.', default: 0.6 }),
  fieldY: param.number({ ...field, label: 'Field down', help: 'The height that they scatter over.', default: 0.6 }),
  irregularity: param.amount({
    label: 'Irregularity',
    help: 'How much the copies differ in size, turn and place.',
    default: 0.25,
    needs: REPEATS,
  }),
  shapes: param.number({
    label: 'Shapes',
    help: 'How many ways each mark is painted. The copies share these, so more copies take no longer to prepare.',
    min: 1,
    max: 12,
    unit: 'count',
    default: 4,
    stage: 'baked',
    needs: REPEATS,
  }),
};

/** With these at their defaults a group changes nothing, wherever its pivot is and in any layout. */
export const GROUP_PARAMS = {
  ...common,
  x: param.number({ ...common.x, help: 'At 50% its marks lie where they were painted.' }),
  y: param.number({ ...common.y, help: 'At 50% its marks lie where they were painted.' }),
  size: param.number({ ...common.size, usual: [0.1, 3], help: 'Against the size at which its marks were painted.' }),
  pigment: param.choice<string>({ ...common.pigment, needs: [NEVER] }),
  pivotX: param.number({
    ...common.pivotX,
    help: 'The point that it turns, grows and sways about: how far right of the centre of the frame, in frame widths.',
  }),
  pivotY: param.number({ ...common.pivotY, help: 'How far below the centre of the frame, in frame heights.' }),
  mixes: param.toggle({ ...WET_PARAMS.mixes, help: 'Turn this off to keep all its marks as they were drawn.' }),
  ...REPEAT_PARAMS,
};

export type GroupSpecs = typeof GROUP_PARAMS;
