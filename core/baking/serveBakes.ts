import { findGesture } from '../gestures/registry';
import { bakeMaterial } from '../paper/bakeMaterial';
import { bakePaper } from '../paper/bakePaper';
import { serve, type WorkerScope } from './serve';

/** Call this with a worker's `self` to make it one of a `Bakery`'s. */
export function serveBakes(scope: WorkerScope): void {
  serve(scope, (message) => {
    if ('gesture' in message) return findGesture(message.gesture)!.bake!(message.input);
    return message.texture ? bakeMaterial(message.paper, message.texture) : bakePaper(message.paper);
  });
}
