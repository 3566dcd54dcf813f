import { type Channel, connect, RENDER_ARGUMENTS, type RenderPage, type RenderServices } from '@moyun/core/bridge';

export interface OpenPage {
  readonly channel: Channel;
  /** Resolves once nothing of the page is left running. Safe to repeat. */
  close(): Promise<void>;
  /** Loads the page afresh in the same browser, where starting another would be slow. Undefined if it does not answer. */
  renew?(): Promise<OpenPage | undefined>;
}

/** Opens the render page out of sight: in a headless browser, or a hidden Electron window. */
export type PageOpener = (signal: AbortSignal) => Promise<OpenPage>;

const LOST = 'the page that renders stopped unexpectedly; it may have run out of memory';

/** Each piece of work gets a fresh page, so closing it stops everything and frees everything. */
export async function withRenderPage<Result>(
  open: PageOpener,
  services: RenderServices,
  signal: AbortSignal,
  work: (page: RenderPage) => Promise<Result>,
): Promise<Result> {
  const { channel, close } = await open(signal);
  signal.addEventListener('abort', close);
  try {
    signal.throwIfAborted();
    return await work(connect<RenderPage>(channel, services, { check: RENDER_ARGUMENTS, lostMessage: LOST }));
  } finally {
    signal.removeEventListener('abort', close);
    await close();
  }
}
