import { param } from '../../../basics/params/spec';
import { commonParams } from '../../../piece/commonParams';

export const MOST_BIRDS = 12;

export const BIRD_PARAMS = {
  ...commonParams({ x: 0.56, y: 0.33, size: 0.72 }),
  path: param.path({
    label: 'Path',
    help: 'SVG path data or points, fitted to the size. Several are shared among the birds. Empty flies a rising arc.',
    stage: 'live',
    isPlacement: true,
  }),
  kind: param.choice({
    label: 'Bird',
    help: 'Its outline, and the pace of its wings.',
    options: { gull: 'Gull', goose: 'Wild goose', egret: 'Egret', swallow: 'Swallow' },
    default: 'goose',
  }),
  count: param.number({
    label: 'Birds',
    help: 'How many fly together.',
    min: 1,
    max: MOST_BIRDS,
    unit: 'count',
    default: 3,
  }),
  wingspan: param.number({
    label: 'Wingspan',
    help: "The leader's, against the extent of the path.",
    min: 0.01,
    max: 1,
    usual: [0.02, 0.4],
    unit: 'share',
    default: 0.14,
    isPlacement: true,
  }),
  wingbeat: param.number({
    label: 'Wingbeat',
    isRate: true,
    help: "Against the bird's natural pace.",
    min: 0.2,
    max: 2.5,
    unit: 'share',
    default: 1,
  }),
  glide: param.amount({ label: 'Glide', help: 'How much of the time the wings are held still.', default: 0.35 }),
  scatter: param.amount({
    label: 'Scatter',
    help: 'From a close line to a loose flock.',
    default: 0.45,
    needs: [{ help: 'Needs more than one bird.', isMet: ({ count }) => Number(count) > 1 }],
  }),
  dryness: param.amount({ label: 'Dryness', help: 'How much the bristles split.', default: 0.5 }),
};

export type BirdSpecs = typeof BIRD_PARAMS;
