import { bakePaper } from '../../materials/paper/bakePaper';
import { declarationOf, resourceKind } from '../../piece/declarations';
import type { Gesture } from '../marks/gesture';
import type { PaperResourceKind } from '../baking/requests';
import { serve, type WorkerScope } from '../baking/serve';
import { bakeMixing } from './bakeMixing';

/** Call this with a worker's `self` to make it one of a `Bakery`'s. */
export function serveBakes(scope: WorkerScope): void {
  serve(scope, (message) => {
    if ('gesture' in message) return declarationOf<Gesture>(message).bake!(message.input);
    if ('marksToMix' in message) return bakeMixing(message.marksToMix);
    const { paper, texture } = message;
    return texture
      ? resourceKind<PaperResourceKind>(texture.table).bakePaper(paper, texture.resource)
      : bakePaper(paper);
  });
}
