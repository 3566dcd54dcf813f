import type { ParamSpecs } from '../basics/params/spec';
import { declarationOf, resourceKind } from './declarations';
import { resourceNamed, resourceParams } from './resources';
import type { Beat, Piece } from './schema';

const withChannels = new WeakMap<object, { readonly own: ParamSpecs; readonly all: ParamSpecs }>();

/** All that a beat can store and key: its gesture's parameters, then those that its resource adds. */
export function beatSpecs(piece: Pick<Piece, 'resources'>, beat: Pick<Beat, 'gesture' | 'params'>): ParamSpecs {
  return resourceParams(beat).reduce<ParamSpecs>((own, { param, table }) => {
    const [{ channels }, resource] = [resourceKind(table), resourceNamed(piece, table, beat.params[param])];
    if (!channels || !resource) return own;
    if (withChannels.get(resource)?.own !== own)
      withChannels.set(resource, { own, all: { ...own, ...channels(resource) } });
    return withChannels.get(resource)!.all;
  }, declarationOf(beat).params);
}
