import { type Params, resolveParams } from '../../basics/params/resolve';
import type { Values } from '../../basics/params/spec';
import type { BakeInput } from '../../engine/marks/gesture';
import type { GestureSpecs } from '../../piece/declarations';

type Changes<Loaded> = Partial<Omit<BakeInput<GestureSpecs, Loaded>, 'params'>> & { readonly params?: Params };

/** For tests: a gesture's default values, and its coarse bake of seed 1 on raw paper, with any changes to them. */
export function trialBakes<Specs extends GestureSpecs, Baked, Loaded>(
  specs: Specs,
  bakeOf: (input: BakeInput<Specs, Loaded>) => Baked,
): { paramsOf(params?: Params): Values<Specs>; bake(changes?: Changes<Loaded>): Baked } {
  const paramsOf = (params: Params = {}): Values<Specs> => resolveParams(specs, { params }, 0);
  const usual = { seed: 1, paper: 'raw', aspect: 1, detail: 'coarse' } as const;
  return { paramsOf, bake: ({ params, ...input } = {}) => bakeOf({ ...usual, ...input, params: paramsOf(params) }) };
}
