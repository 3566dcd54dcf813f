// The one place that lists what a piece can be made of. Every entry of core imports it first.
import { TEXTURE_RESOURCE } from '../craft/resourceKind';
import { GESTURES } from '../gestures/registry';
import { declare } from '../piece/declarations';
import { PUPPET_RESOURCE } from '../puppet/resourceKind';
import { VOICES } from '../sound/voices/registry';

declare({ gestures: GESTURES, voices: Object.values(VOICES), resourceKinds: [TEXTURE_RESOURCE, PUPPET_RESOURCE] });
