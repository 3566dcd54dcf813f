import { clamp, type Sources } from '@moyun/core';
import { Bakery } from '@moyun/core/picture';

const MAX_WORKERS = 4;

export function createBakery(): Bakery {
  return new Bakery({
    createWorker: () => new Worker(new URL('./bake.worker.ts', import.meta.url), { type: 'module' }),
    workers: clamp(navigator.hardwareConcurrency - 2, 2, MAX_WORKERS),
  });
}

/** A bakery for one piece's files alone. */
export function bakeryOf(sources: Sources): Bakery {
  return Object.assign(createBakery(), { sources });
}
