import type { RenderPage, RenderTask } from '@moyun/core/bridge';
import { createHash } from 'node:crypto';
import { z } from 'zod';
import { readPageFile, RENDER_PAGE } from '../pages/pageFiles';

const trait = z.string().max(100);

/** All that decides a frame's pixels, besides the piece and its files. Each is a checksum, which names no machine. */
export const environmentSchema = z.object({
  build: trait,
  browser: trait,
  graphics: trait,
  lettering: trait,
  fonts: trait,
});
export type RenderEnvironment = z.infer<typeof environmentSchema>;

export const checksum = (data: string | Uint8Array): string =>
  createHash('sha256').update(data).digest('hex').slice(0, 16);

/** The page names its scripts by their content. */
export async function buildName(): Promise<string> {
  return checksum((await readPageFile(RENDER_PAGE))?.body ?? '');
}

export async function environmentOf(page: RenderPage, { text, layout }: RenderTask): Promise<RenderEnvironment> {
  const { browser, graphics, lettering, fonts } = await page.describe({ text, layout });
  return {
    build: await buildName(),
    browser: checksum(browser),
    graphics: checksum(graphics),
    lettering: checksum(lettering),
    fonts: checksum(fonts),
  };
}

/** In words, what keeps the frames of two environments from matching. Fonts can be compared only on the same lettering. */
export function differenceBetween(a: RenderEnvironment, b: RenderEnvironment): string | undefined {
  if (a.build !== b.build) return 'another build of Moyun';
  if (a.browser !== b.browser) return 'another version of the browser';
  if (a.graphics !== b.graphics) return 'another graphics driver';
  return a.lettering === b.lettering && a.fonts !== b.fonts ? 'other fonts' : undefined;
}
