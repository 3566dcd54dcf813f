import { connect, type PickerServices, type StudioServices } from '@moyun/core/bridge';
import type { ExportJob } from '@moyun/core/delivery';
import type { Page } from '@playwright/test';
import { once } from 'node:events';
import WebSocket from 'ws';

type Host = StudioServices & PickerServices;

let connections = 0;

/** Calls Electron's host from inside the studio's page, as its own code would. */
export async function speakThroughPage(page: Page) {
  const seen = { jobs: [] as readonly ExportJob[] };
  let listener: (message: Uint8Array) => void;
  const name = `toTest${++connections}`;
  await page.exposeFunction(name, (bytes: number[]) => listener(new Uint8Array(bytes)));
  await page.evaluate((toTest) => window.moyunHost.onMessage((message) => window[toTest]([...message])), name);
  const channel = {
    send: (message: Uint8Array) =>
      void page.evaluate((bytes) => window.moyunHost.send(new Uint8Array(bytes)), [...message]).catch(() => {}),
    onMessage: (each) => (listener = each),
    onClose: (each) => page.on('close', each),
  };
  // The real page answers the host's calls, so this only listens.
  const exportsChanged = (jobs: ExportJob[]) => new Promise(() => (seen.jobs = jobs));
  return { host: connect<Host>(channel, { exportsChanged }, { lostMessage: 'closed' }), seen };
}

/** Takes the page's place at the browser shell's host. */
export async function speakThroughSocket(address: string, events: object = {}) {
  const socket = new WebSocket(new URL('bridge', address), { origin: new URL(address).origin });
  await once(socket, 'open');
  const channel = {
    send: (message: Uint8Array) => socket.send(message),
    onMessage: (listener) => socket.on('message', listener),
    onClose: (listener) => socket.on('close', listener),
  };
  return { host: connect<Host>(channel, events, { lostMessage: 'closed' }), socket };
}
