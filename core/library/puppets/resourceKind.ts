import type { ResourceKind } from '../../piece/declarations';
import { convertMotion } from './convert/convertMotion';
import { rigChannels } from './rig/channels';
import { fitChannels } from './rig/fitChannels';
import { visibleParts } from './rig/rigSpace';
import { type Rig, rigSchema } from './rig/schema';

declare module '../../piece/resourceTypes' {
  interface ResourceTypes {
    puppets: Rig;
  }
}

export const PUPPET_RESOURCE: ResourceKind<Rig> = {
  table: 'puppets',
  label: 'Puppet',
  limit: 100,
  schema: rigSchema,
  channels: rigChannels,
  refit: (beat, rig, before) => fitChannels(before && rig ? convertMotion(beat, before, rig) : beat, rig),
  pictures(rig) {
    const shown = new Set(visibleParts(rig));
    return rig.parts.flatMap((part, index) =>
      part.states.map(({ source }, state) => ({
        source,
        path: ['parts', index, 'states', state, 'source'],
        isShown: shown.has(part),
      })),
    );
  },
};
