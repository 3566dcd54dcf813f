import { createRandom } from '../../math/random';
import { resolveParams } from '../../params/resolve';
import type { Voicing } from '../score/plan';
import { type Channels, noteHertz } from '../units';
import { VOICES } from '../voices/registry';
import { Patch } from './Patch';

/** The dry sound of one cue, before its level and pan. Needs a page: Tone cannot render in a worker. */
export function renderVoicing(voicing: Voicing): Promise<Channels> {
  const voice = VOICES[voicing.voice];
  const params = resolveParams(voice.params, voicing);
  const random = createRandom(voicing.seed);
  const patch = new Patch(params.length, random);
  const output = voice.play(patch, {
    params,
    random,
    hertz: noteHertz(params.note),
    follow(name) {
      if (!voicing.keys?.[name]?.length) return () => params[name] as number;
      const spec = { [name]: voice.params[name] };
      return (seconds) => resolveParams(spec, voicing, seconds)[name] as number;
    },
  });
  return patch.render([output].flat());
}
