import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Page } from 'playwright-core';
import sirv from 'sirv';
import { build } from 'vite';
import { EGL_FLAGS } from '../../electron/services/system/machine';
import { launchChromium } from '../support/launchChromium';

export const DRIVERS = {
  swiftshader: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
  // The product's own way to a card, which finds llvmpipe on a machine with none.
  llvmpipe: [...EGL_FLAGS],
};

// eslint-disable-next-line @typescript-eslint/no-explicit-any
type Functions = Record<string, (...args: any[]) => unknown>;

export interface Lab<Module> {
  readonly page: Page;
  /** Calls one of the module's exports in the page. Arguments and results may hold typed arrays. */
  call<Name extends keyof Module & string>(
    name: Name,
    ...args: Parameters<Extract<Module[Name], Functions[string]>>
  ): Promise<Awaited<ReturnType<Extract<Module[Name], Functions[string]>>>>;
  close(): Promise<void>;
}

/** Bundles a module (its path is from the project's root) and loads it in a headless browser, with no studio round it. */
export async function openLab<Module>(
  entry: string,
  driver: keyof typeof DRIVERS = 'swiftshader',
): Promise<Lab<Module>> {
  const outDir = await mkdtemp(join(tmpdir(), 'moyun-lab-'));
  await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    worker: { format: 'es' },
    build: {
      outDir,
      minify: false,
      target: 'chrome114',
      rollupOptions: { input: resolve(entry), preserveEntrySignatures: 'strict', output: { entryFileNames: 'lab.js' } },
    },
  });
  await writeFile(join(outDir, 'index.html'), '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">');
  const server = createServer(sirv(outDir));
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  const browser = await launchChromium(DRIVERS[driver]);
  const page = await browser.newPage();
  page.on('console', (message) => {
    if (!message.text().includes('GPU stall')) console.error(`page: ${message.text()}`);
  });
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  const module = await page.evaluateHandle<Functions>('import("/lab.js").then((exports) => ({ ...exports }))');
  return {
    page,
    call: (name, ...args) =>
      module.evaluate((exports, call) => exports[call.name](...call.args), { name, args: args as unknown[] }) as never,
    async close() {
      await browser.close();
      server.close();
      await rm(outDir, { recursive: true });
    },
  };
}
