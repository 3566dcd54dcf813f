import type { Bakery } from '@moyun/core/picture';

/**
 * A view of a bakery that answers every request for a mark with its coarse bake, unless the full one is at hand.
 * That has the same silhouette, which is all that a thumbnail shows, and leaves the stage's bakes in the cache. Marks are left unmixed.
 */
export function coarseBakery(bakery: Bakery): Bakery {
  const atHand = (request: Parameters<Bakery['peek']>[0]): ReturnType<Bakery['peek']> =>
    request.isMixing ? { baked: undefined, bytes: 0 } : bakery.peek(request, 'full');
  const overrides: Pick<Bakery, 'peek' | 'bake' | 'want'> = {
    peek: (request) => atHand(request) ?? bakery.peek(request, 'coarse'),
    bake: async (request) => atHand(request) ?? bakery.bake(request, request.gesture ? 'coarse' : 'full'),
    // A thumbnail awaits each bake that it needs.
    want: () => {},
  };
  return Object.assign(Object.create(bakery) as Bakery, overrides);
}
