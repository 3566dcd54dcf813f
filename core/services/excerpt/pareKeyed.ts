import { type Keyed, keysIn, unmetNeed } from '../../basics/params/resolve';
import { curveSchema } from '../../basics/params/schema';
import type { ParamSpec, ParamSpecs, ParamValue } from '../../basics/params/spec';
import type { Key } from '../../basics/time/keys';
import { channelName, controlOf } from '../../library/puppets/rig/channels';
import { withoutUnknownKeys } from '../../piece/withoutUnknownKeys';
import type { Aliases } from './Aliases';

/** What the one layout of an excerpt is called. */
export const LAYOUT = 'layout';

/** The kinds of parameter that hold only numbers, or words of Moyun's own. Any other holds the user's words. */
type PlainKind = 'number' | 'toggle' | 'choice' | 'curve' | 'path';
const PLAIN_KINDS: readonly string[] = ['number', 'toggle', 'choice', 'curve', 'path'] satisfies PlainKind[];

export type Wording = Record<Exclude<ParamSpec['kind'], PlainKind> | 'pigment', (words: string) => string>;

const pareEase = (ease: Key['ease']): Key['ease'] => (typeof ease === 'object' ? { bezier: ease.bezier } : ease);

/** A parameter's name, in which `ids` renames the control of a puppet's channel. */
export function aliasOf(name: string, ids?: Aliases): string {
  const control = controlOf(name);
  return control ? channelName(ids!.of(control), name.slice(control.length + 1)) : name;
}

/**
 * The declared parameters of a beat or a camera, for one layout. The user's words go through `wording`, or are left out
 * if they have no effect. `ids` renames a puppet's channels and states.
 */
export function pareKeyed(
  specs: ParamSpecs,
  holder: Keyed,
  layout: string | undefined,
  wording: Wording,
  ids?: Aliases,
): Required<Omit<Keyed, 'layoutKeys'>> & { layoutKeys: undefined } {
  const inLayout = layout === undefined ? undefined : holder.layouts?.[layout];
  const [params, overrides]: Record<string, ParamValue>[] = [{}, {}];
  const keys: Record<string, Key[]> = {};
  for (const [name, spec] of Object.entries(specs)) {
    const { kind } = spec;
    const [stored, override] = [holder.params?.[name], inLayout?.[name]];
    if (!PLAIN_KINDS.includes(kind)) {
      const words = override ?? stored;
      if (words !== undefined && !unmetNeed(specs, holder, name, layout))
        params[name] = words && wording[kind as keyof Wording](String(words));
      continue;
    }
    const [control, alias] = [controlOf(name), aliasOf(name, ids)];
    const pare = <Value>(value: Value): Value => {
      if (kind === 'curve') return withoutUnknownKeys(curveSchema, value) as Value;
      if (kind === 'choice' && spec.takesPigments && !Object.hasOwn(spec.options, String(value)))
        return wording.pigment(String(value)) as Value;
      return control && kind === 'choice' ? (ids!.of(String(value)) as Value) : value;
    };
    if (stored !== undefined && !(kind === 'path' && override)) params[alias] = pare(stored);
    const list = keysIn(holder, name, layout);
    if (override !== undefined && !list) overrides[alias] = pare(override);
    if (list) keys[alias] = list.map(({ time, value, ease }) => ({ time, value: pare(value), ease: pareEase(ease) }));
  }
  return { params, layouts: { [LAYOUT]: overrides }, keys, layoutKeys: undefined };
}
