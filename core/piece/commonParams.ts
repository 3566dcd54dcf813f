import { param } from '../basics/params/spec';

const position = { min: -10, max: 10, usual: [0, 1], unit: 'share', default: 0.5 } as const;

/** What every beat has, whatever its gesture. */
export const COMMON_PARAMS = {
  x: param.number({
    ...position,
    label: 'Across',
    help: "The mark's centre, from the left edge of the frame.",
    isPlacement: true,
  }),
  y: param.number({
    ...position,
    label: 'Down',
    help: "The mark's centre, from the top edge of the frame.",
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
    help: 'Clockwise, about its centre.',
    min: -3600,
    max: 3600,
    usual: [-180, 180],
    unit: 'degrees',
    default: 0,
    isPlacement: true,
  }),
  pigment: param.choice<string>({
    label: 'Pigment',
    help: 'Which colour of the palette it uses.',
    options: { ink: 'Ink', accent: 'Accent' },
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

export type CommonSpecs = typeof COMMON_PARAMS;

/** The common parameters, with the defaults that suit one gesture. */
export function commonParams(
  defaults: { [Name in keyof CommonSpecs]?: CommonSpecs[Name]['default'] } = {},
): CommonSpecs {
  const specs = Object.entries(COMMON_PARAMS).map(([name, spec]) => [
    name,
    { ...spec, default: defaults[name as keyof CommonSpecs] ?? spec.default },
  ]);
  return Object.fromEntries(specs) as CommonSpecs;
}
