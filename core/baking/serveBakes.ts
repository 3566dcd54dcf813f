import { findGesture } from '../gestures/registry';
import { bakePaper } from '../paper/bakePaper';
import { buffersIn } from './buffers';
import type { BakeMessage, BakeReply } from './order';

export interface WorkerScope {
  onmessage: ((event: MessageEvent<BakeMessage>) => void) | null;
  postMessage(reply: BakeReply, options: { transfer: Transferable[] }): void;
}

/** Call this with a worker's `self` to make it one of a `Bakery`'s. */
export function serveBakes(scope: WorkerScope): void {
  scope.onmessage = ({ data }) => {
    try {
      const baked = 'gesture' in data ? findGesture(data.gesture)!.bake!(data.input) : bakePaper(data.paper);
      scope.postMessage({ baked }, { transfer: [...buffersIn(baked)] });
    } catch (error) {
      scope.postMessage({ failure: error instanceof Error ? error.message : String(error) }, { transfer: [] });
    }
  };
}
