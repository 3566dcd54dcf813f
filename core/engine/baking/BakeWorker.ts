import type { BakeReply } from './serve';

/** One worker, started at its first bake and again after a crash. It takes one bake at a time. */
export class BakeWorker<Message> {
  private worker?: Worker;
  private abandon?: (reason: Error) => void;

  constructor(private readonly createWorker: () => Worker) {}

  bake(message: Message): Promise<unknown> {
    const worker = (this.worker ??= this.createWorker());
    return new Promise((resolve, reject) => {
      this.abandon = reject;
      worker.onmessage = ({ data }: MessageEvent<BakeReply>) =>
        'baked' in data ? resolve(data.baked) : reject(new Error(data.failure));
      worker.onerror = (event) => this.stop(`its worker stopped (${event.message || 'it could not be loaded'})`);
      worker.postMessage(message);
    });
  }

  stop(reason: string): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.abandon?.(new Error(reason));
  }
}
