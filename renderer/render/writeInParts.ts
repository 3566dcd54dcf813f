import type { RenderServices } from '@moyun/core/bridge';

/** One message to the host carries no more than this. */
const PART_BYTES = 8_000_000;

export async function writeInParts(bytes: Uint8Array, host: RenderServices): Promise<void> {
  for (let at = 0; at < bytes.length; at += PART_BYTES) await host.write(0, at, bytes.slice(at, at + PART_BYTES));
}
