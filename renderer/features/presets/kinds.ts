import type { Preset } from '@moyun/core';

export const PRESET_KINDS: Record<Preset['kind'], string> = {
  beat: 'Beat',
  group: 'Group',
  curve: 'Curve',
  sound: 'Sound',
  palette: 'Palette',
  paper: 'Paper',
  texture: 'Texture',
};
