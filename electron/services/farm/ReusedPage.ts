import type { Channel } from '@moyun/core/bridge';
import { SharedBrowser } from '../browser/SharedBrowser';
import type { OpenPage, PageOpener } from '../pages/renderPage';
import { createMutex } from '../system/createMutex';

interface PageLease {
  readonly order: string;
  readonly page: OpenPage;
  /** Its listeners take the place of the last borrower's. */
  readonly channel: Channel;
  isLost: boolean;
}

function leasePage(order: string, page: OpenPage): PageLease {
  let messageListener: Parameters<Channel['onMessage']>[0] | undefined;
  let closeListener: (() => void) | undefined;
  const channel: Channel = {
    send: page.channel.send,
    onMessage: (listener) => (messageListener = listener),
    onClose: (listener) => (closeListener = listener),
  };
  const lease = { order, page, channel, isLost: false };
  page.channel.onMessage((message) => messageListener?.(message));
  page.channel.onClose(() => {
    lease.isLost = true;
    closeListener?.();
  });
  return lease;
}

/** Lends one page to step after step of an order, so that its bakes serve them all. Another order gets a fresh one. */
export class ReusedPage {
  private readonly browser = new SharedBrowser();
  private readonly exclusively = createMutex();
  private lease?: PageLease;

  openerFor(order: string): PageOpener {
    return (signal) =>
      this.exclusively(async () => {
        if (this.lease?.order !== order || this.lease.isLost) {
          await this.lease?.page.close();
          this.lease = leasePage(order, await this.browser.openPage(signal));
        }
        return { channel: this.lease.channel, close: async () => (signal.aborted ? this.close() : undefined) };
      });
  }

  /** Frees all that the page holds. The next step starts another. */
  close(): Promise<void> {
    return this.exclusively(async () => {
      this.lease = undefined;
      await this.browser.close();
    });
  }
}
