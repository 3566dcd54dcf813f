import { setTimeout as delay } from 'node:timers/promises';

/** Windows keeps a network folder's listing for ten seconds. */
const DISK_LAG_MS = 12_000;
const POLL_MS = 200;

/** Looks until it finds what another machine has written, which a network disk may show late. */
export async function pollUntilFound<Found>(
  look: () => Promise<Found>,
  signal: AbortSignal,
  timeoutMs = DISK_LAG_MS,
): Promise<Found> {
  for (const until = performance.now() + timeoutMs; ; await delay(POLL_MS, undefined, { signal })) {
    const found = await look();
    if (found || performance.now() > until) return found;
  }
}
