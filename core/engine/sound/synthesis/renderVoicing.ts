import { createRandom } from '../../../basics/math/random';
import { resolveParams } from '../../../basics/params/resolve';
import { voiceOf } from '../../../piece/declarations';
import { nextTask } from '../pacer';
import type { Voicing } from '../score/plan';
import { type Channels, noteHertz } from '../units';
import { Patch } from './Patch';
import type { Voice } from './voice';

/** Each offline context has a thread and its own buffers, so only this many are open at once. */
const MOST_AT_ONCE = 3;

const running = new Set<Promise<Channels>>();
let admitted: Promise<unknown> = Promise.resolve();

function play(voicing: Voicing): Promise<Channels> {
  const voice = voiceOf<Voice>(voicing);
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

/** The dry sound of one cue, before its level and pan. Needs a page: Tone cannot render in a worker. */
export async function renderVoicing(voicing: Voicing): Promise<Channels> {
  const admission = admitted.then(async () => {
    while (running.size >= MOST_AT_ONCE) await Promise.race(running).catch(() => undefined);
    await nextTask();
    const rendering: Promise<Channels> = play(voicing).finally(() => running.delete(rendering));
    running.add(rendering);
    return { rendering };
  });
  admitted = admission.catch(() => undefined);
  return (await admission).rendering;
}
