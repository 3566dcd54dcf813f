import { need } from '../basics/params/needs';
import { type ChoiceSpec, param } from '../basics/params/spec';

const position = { min: -10, max: 10, usual: [0, 1], unit: 'share', default: 0.5 } as const;

export const MARK_PARAMS = {
  x: param.number({
    ...position,
    label: 'Across',
    help: 'Where its pivot lies, from the left edge of the frame.',
    isPlacement: true,
  }),
  y: param.number({
    ...position,
    label: 'Down',
    help: 'Where its pivot lies, from the top edge of the frame.',
    isPlacement: true,
  }),
  size: param.number({
    label: 'Size',
    help: "The mark's extent, against the shorter side of the frame.",
    min: 0.001,
    max: 20,
    usual: [0.02, 1.5],
    unit: 'share',
    default: 0.6,
    isPlacement: true,
  }),
  rotation: param.number({
    label: 'Turn',
    help: 'Clockwise, about its pivot.',
    min: -3600,
    max: 3600,
    usual: [-180, 180],
    unit: 'degrees',
    default: 0,
    isPlacement: true,
  }),
  pigment: param.choice<string>({
    label: 'Pigment',
    help: 'Which colour of the palette it uses. Clear water only wets the paper.',
    options: { ink: 'Ink', accent: 'Accent', water: 'Clear water' },
    takesPigments: true,
    default: 'ink',
  }),
  strength: param.number({
    label: 'Strength',
    help: 'Below 100% the pigment is thinned.',
    min: 0,
    max: 2,
    unit: 'share',
    default: 1,
  }),
};

const pivot = { min: -10, max: 10, usual: [-0.5, 0.5], unit: 'share', default: 0, isPlacement: true } as const;
const stretch = { min: 0.01, max: 20, usual: [0.25, 3], unit: 'share', default: 1, isPlacement: true } as const;

export const TRANSFORM_PARAMS = {
  pivotX: param.number({
    ...pivot,
    label: 'Pivot across',
    help: 'The point that it turns, grows and sways about: how far right of its centre, against its size.',
  }),
  pivotY: param.number({ ...pivot, label: 'Pivot down', help: 'How far below its centre, against its size.' }),
  stretchX: param.number({ ...stretch, label: 'Stretch across', help: 'Its width, against what its size gives.' }),
  stretchY: param.number({ ...stretch, label: 'Stretch down', help: 'Its height, against what its size gives.' }),
  flip: param.choice({
    label: 'Flip',
    help: 'Mirrors it about its pivot.',
    options: { none: 'None', across: 'Left to right', down: 'Top to bottom' },
    default: 'none',
    isPlacement: true,
  }),
  depth: param.number({
    label: 'Depth',
    help: 'How far behind the paper it lies. At 1 a moving camera passes it half as fast; below 0 it is nearer.',
    min: -0.8,
    max: 20,
    usual: [-0.5, 3],
    unit: 'plain',
    default: 0,
  }),
};

const ON_A_ROUTE = need.given('route', 'Needs a route.');
const pace = { min: 0, max: 8, usual: [0, 1.5], unit: 'hertz', isRate: true } as const;

export const MOTION_PARAMS = {
  route: param.path({
    label: 'Route',
    help: 'A path that it travels along. Its points are distances from its place, in frame widths and heights.',
    stage: 'live',
    isPlacement: true,
  }),
  routeSeconds: param.number({
    label: 'Journey',
    help: 'How long it takes to travel the route, from its start. At 0 it takes its duration.',
    zeroLabel: 'Its duration',
    min: 0,
    max: 1800,
    usual: [0, 12],
    unit: 'seconds',
    default: 0,
    needs: [ON_A_ROUTE],
  }),
  routeCurve: param.curve({
    label: 'Journey curve',
    help: 'How far along the route it is, over that time.',
    default: 'dissolve',
    needs: [ON_A_ROUTE],
  }),
  facesRoute: param.toggle({
    label: 'Turns with it',
    help: 'It turns as much as the route does.',
    default: false,
    needs: [ON_A_ROUTE],
  }),
  sway: param.number({
    label: 'Sway',
    help: 'How far a wind turns it about its pivot.',
    min: 0,
    max: 90,
    usual: [0, 12],
    unit: 'degrees',
    default: 0,
  }),
  swayPace: param.number({
    ...pace,
    label: 'Sway pace',
    help: 'Swings a second.',
    default: 0.3,
    needs: [need.given('sway', 'Needs some sway.')],
  }),
  roam: param.number({
    label: 'Roam',
    help: 'How far it drifts about its place, against the shorter side of the frame. Its seed picks the way.',
    min: 0,
    max: 2,
    usual: [0, 0.1],
    unit: 'share',
    default: 0,
  }),
  roamPace: param.number({
    ...pace,
    label: 'Roam pace',
    help: 'Changes of direction a second.',
    default: 0.25,
    needs: [need.given('roam', 'Needs some roam.')],
  }),
};

/** For a brush that is loaded twice. Each gesture says where the second load shows. */
export function secondPigmentParam(label: string, help: string): ChoiceSpec {
  const options = { none: 'None', ...MARK_PARAMS.pigment.options };
  return param.choice<string>({ label, help, options, takesPigments: true, default: 'none' });
}

/** A mark's pigment, and its second one if it has that. */
export function pigmentsOf({
  pigment,
  secondPigment = 'none',
}: {
  readonly pigment: string;
  readonly secondPigment?: unknown;
}): string[] {
  return secondPigment === 'none' ? [pigment] : [pigment, String(secondPigment)];
}

/** For the gestures that wet the paper. */
export const WET_PARAMS = {
  mixes: param.toggle({
    label: 'Mixes',
    help: 'It runs together with the wet marks that it meets. Turn this off to keep it as it was drawn.',
    default: true,
    stage: 'baked',
  }),
  water: param.number({
    label: 'Water',
    help: 'How much it floods paper that is wet already. A lot pushes other ink aside.',
    min: 0,
    max: 8,
    usual: [0, 5],
    unit: 'share',
    default: 1,
    needs: [need.given('mixes', 'Only for a mark that mixes.')],
  }),
};

/** What every beat has, whatever its gesture. */
export const COMMON_PARAMS = { ...MARK_PARAMS, ...TRANSFORM_PARAMS, ...MOTION_PARAMS };

export type CommonSpecs = typeof COMMON_PARAMS;

/** The common parameters, with the defaults that suit one gesture. */
export function commonParams(
  defaults: { [Name in keyof CommonSpecs]?: CommonSpecs[Name]['default'] } = {},
): CommonSpecs {
  const changed = Object.entries(defaults).map(([name, value]) => [
    name,
    { ...COMMON_PARAMS[name as keyof CommonSpecs], default: value },
  ]);
  return { ...COMMON_PARAMS, ...Object.fromEntries(changed) };
}
