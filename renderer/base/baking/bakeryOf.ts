import type { Sources } from '@moyun/core';
import type { Bakery } from '@moyun/core/picture';
import { createBakery } from './createBakery';

/** A bakery for one piece's files alone. */
export function bakeryOf(sources: Sources): Bakery {
  return Object.assign(createBakery(), { sources });
}
