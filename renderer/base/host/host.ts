import type { StudioEvents, StudioServices } from '@moyun/core/bridge';
import { create } from 'zustand';
import { connectHost } from './connectHost';

/** Set once, as the studio starts. */
export let host: StudioServices;

/** Which shell the page runs in; unknown until the host has answered. */
export const useShell = create<{ shell?: 'electron' | 'browser' }>(() => ({}));

export function connect(events: StudioEvents): void {
  host = connectHost(events);
}
