import { buffersIn } from './buffers';
import type { BakeMessage } from './requests';

export type BakeReply = { readonly baked: unknown } | { readonly failure: string };

export interface WorkerScope<Message = BakeMessage> {
  onmessage: ((event: MessageEvent<Message>) => void) | null;
  postMessage(reply: BakeReply, options: { transfer: Transferable[] }): void;
}

/** Answers a `BakeWorker` from inside its worker. The result's buffers are handed over, not copied. */
export function serve<Message>(scope: WorkerScope<Message>, bake: (message: Message) => unknown): void {
  scope.onmessage = ({ data }) => {
    try {
      const baked = bake(data);
      scope.postMessage({ baked }, { transfer: [...buffersIn(baked)] });
    } catch (error) {
      scope.postMessage({ failure: error instanceof Error ? error.message : String(error) }, { transfer: [] });
    }
  };
}
