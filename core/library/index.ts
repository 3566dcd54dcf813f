// The one place that lists what a piece can be made of. Every entry of core imports it first.
import { declare } from '../piece/declarations';
import { GROUP } from '../scene/group';
import { GESTURES } from './gestures/registry';
import { PUPPET_RESOURCE } from './puppets/resourceKind';
import { TEXTURE_RESOURCE } from './textures/resourceKind';
import { VOICES } from './voices/registry';

declare({
  gestures: [...GESTURES, GROUP],
  voices: Object.values(VOICES),
  resourceKinds: [TEXTURE_RESOURCE, PUPPET_RESOURCE],
});
