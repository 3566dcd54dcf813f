import type { OpenPage, PageOpener } from '../pages/renderPage';
import { openHeadlessPage } from './openHeadlessPage';

/** Gives each job of a batch a fresh page in one browser. A browser that has died, or hangs, is replaced. */
export class SharedBrowser {
  private page?: OpenPage;

  readonly openPage: PageOpener = async (signal) => {
    const renewed = await this.page?.renew?.();
    if (!renewed) await this.close();
    const page = (this.page = renewed ?? (await openHeadlessPage(signal)));
    const close = async (): Promise<void> => {
      if (signal.aborted || !page.renew) await page.close();
    };
    return { channel: page.channel, close };
  };

  async close(): Promise<void> {
    await this.page?.close();
    this.page = undefined;
  }
}
