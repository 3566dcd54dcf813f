import type { RenderJob } from '../exports/runRender';
import type { Farm } from './Farm';
import { type FarmPlace, orderId } from './order';
import { readRedisAddress, withPassword } from './redisAddress';
import { type FarmControls, renderOnFarm } from './renderOnFarm';
import type { FarmJob } from './Store';

/** A studio's way to its farm. Jobs share one connection while any of them runs. */
export class FarmConnections {
  /** Only ever in memory. */
  password?: string;
  private readonly open = new Map<string, { farm: Promise<Farm>; users: number }>();

  /** Rejects within seconds if Redis or the store cannot be used. */
  async use<Result>(
    place: FarmPlace,
    work: (farm: Farm) => Promise<Result>,
    password = this.password,
  ): Promise<Result> {
    const key = JSON.stringify([place, password]);
    const address = withPassword(readRedisAddress(place.redis), password);
    // BullMQ is loaded only by a studio that uses it.
    const connect = async (): Promise<Farm> => (await import('./Farm')).Farm.open(address, place.store);
    const shared = this.open.get(key) ?? { farm: connect(), users: 0 };
    this.open.set(key, shared);
    shared.users++;
    try {
      return await work(await shared.farm);
    } finally {
      if (--shared.users === 0) {
        this.open.delete(key);
        await shared.farm.then((farm) => farm.close()).catch(() => {});
      }
    }
  }

  /** The queue's id of a job names its order, so a studio that starts again finds the order where it stands. */
  render(place: FarmPlace, job: RenderJob, controls: FarmControls): Promise<string[]> {
    return this.use(place, (farm) => renderOnFarm(farm, job as FarmJob, { ...controls, id: orderId(controls.id) }));
  }
}
