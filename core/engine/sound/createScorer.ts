import { Scorer } from './Scorer';

/** A scorer with a worker of its own. Dispose of it to end the worker. */
export function createScorer(): Scorer {
  return new Scorer(new Worker(new URL('./mixer/mixer.worker.ts', import.meta.url), { type: 'module' }));
}
