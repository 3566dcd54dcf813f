import type { ExportServices, FarmStatus } from '@moyun/core/bridge';
import type { FarmConnections } from '../../services/farm/FarmConnections';
import type { FarmPlace } from '../../services/farm/order';
import { readRedisAddress, withoutPassword } from '../../services/farm/redisAddress';
import type { Settings } from '../../services/settings/Settings';
import { t } from '../../services/system/language';
import type { OpenDocuments } from './OpenDocuments';
import type { Dialogs } from './StudioShell';

export function farmServices(
  dialogs: Dialogs,
  documents: OpenDocuments,
  connections: FarmConnections,
  settings: Settings,
): Pick<ExportServices, 'lookAtFarm' | 'chooseFarmStore' | 'connectFarm' | 'leaveFarm'> {
  let chosenStore: string | undefined;
  const countWorkers = (place: FarmPlace, password?: string): Promise<number | undefined> =>
    connections.use(place, async (farm) => (await farm.snapshot()).workers?.length, password);

  return {
    async lookAtFarm(): Promise<FarmStatus> {
      const { farm, usesFarm } = await settings.read();
      if (!farm || !usesFarm) return { ...farm, isUsed: false };
      return countWorkers(farm).then(
        (workers) => ({ ...farm, isUsed: true, workers }),
        ({ message }: Error) => ({ ...farm, isUsed: true, problem: message }),
      );
    },

    async chooseFarmStore() {
      const folder = chosenStore ?? (await settings.read()).farm?.store ?? documents.folder;
      const chosen = await dialogs.chooseFile({ mode: 'folder', title: t('Choose the farm’s shared folder'), folder });
      chosenStore = chosen ?? chosenStore;
      return chosen;
    },

    async connectFarm(redis, typedPassword) {
      const address = readRedisAddress(redis);
      const store = chosenStore ?? (await settings.read()).farm?.store;
      if (!store) throw new Error(t('Choose the folder that the workers share.'));
      const [farm, password] = [
        { redis: withoutPassword(address), store },
        address.password ?? (typedPassword || connections.password),
      ];
      const workers = await countWorkers(farm, password);
      connections.password = password;
      await settings.change(() => ({ farm, usesFarm: true }));
      return { ...farm, isUsed: true, workers };
    },

    leaveFarm: () => settings.change(() => ({ usesFarm: false })),
  };
}
