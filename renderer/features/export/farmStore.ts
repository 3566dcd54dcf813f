import type { FarmStatus } from '@moyun/core/bridge';
import { create } from 'zustand';
import { host } from '../../base/host/host';
import { reportFailure } from '../../base/notices/notices';

export const useFarm = create<FarmStatus>(() => ({ isUsed: false }));

/** A look may take seconds, and must not undo a choice that was made meanwhile. */
let choices = 0;

export function lookAtFarm(): Promise<void> {
  const before = choices;
  return reportFailure('export', 'The farm could not be looked at', async () => {
    const status = await host.lookAtFarm();
    if (choices === before) useFarm.setState(status, true);
  });
}

export async function connectFarm(redis: string, password: string): Promise<void> {
  const status = await host.connectFarm(redis, password);
  choices++;
  useFarm.setState(status, true);
}

export function leaveFarm(): Promise<void> {
  choices++;
  useFarm.setState({ isUsed: false, problem: undefined });
  return reportFailure('export', 'The setting could not be changed', () => host.leaveFarm());
}
