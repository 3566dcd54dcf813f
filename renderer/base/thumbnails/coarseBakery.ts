import type { Bakery } from '@moyun/core/picture';

/**
 * A view of a bakery that answers every request for a mark with its coarse bake, unless the full one is at hand.
 * That has the same silhouette, which is all that a thumbnail shows, and leaves the stage's bakes in the cache.
 */
export function coarseBakery(bakery: Bakery): Bakery {
  const overrides: Pick<Bakery, 'peek' | 'bake' | 'want'> = {
    peek: (request) => bakery.peek(request, 'full') ?? bakery.peek(request, 'coarse'),
    bake: async (request) => bakery.peek(request, 'full') ?? bakery.bake(request, request.gesture ? 'coarse' : 'full'),
    // A thumbnail awaits each bake that it needs.
    want: () => {},
  };
  return Object.assign(Object.create(bakery) as Bakery, overrides);
}
