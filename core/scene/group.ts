import { GROUP_GESTURE } from '../piece/family';
import { GROUP_PARAMS } from '../piece/groupParams';
import type { GestureBehaviour } from './behaviour';

/** The one gesture that draws nothing. Its space is the sheet as its beats see it, and its node's box is theirs. */
export const GROUP: GestureBehaviour = {
  name: GROUP_GESTURE,
  label: 'Group',
  description: 'Holds other beats, which then move, fade, repeat and leave as one.',
  group: 'paper',
  params: GROUP_PARAMS,
  duration: 1,
  curve: 'drift',
  settleSeconds: () => 0,
  bounds: () => [0, 0, 0, 0],
  cues: () => [],
};
