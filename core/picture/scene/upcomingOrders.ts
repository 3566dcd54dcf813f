import type { Order } from '../../baking/order';
import type { Piece } from '../../piece/schema';
import { placeShots } from '../../piece/timing';
import { shotPlan } from './shotPlan';
import type { View } from './view';

const LOOK_AHEAD_SECONDS = 20;
/** Few enough that they cannot push one another out of the cache before they are drawn. */
const MAX_ORDERS = 6;

/** The bakes that playing on from a view will need, soonest first. */
export function upcomingOrders(piece: Piece, view: View): Order[] {
  const needs: { order: Order; at: number }[] = [];
  for (const { shot, index, start } of placeShots(piece)) {
    if (start + shot.duration <= view.time || start > view.time + LOOK_AHEAD_SECONDS) continue;
    const plan = shotPlan(piece, index, view);
    needs.push({ order: plan.paper, at: start });
    for (const mark of plan.marks) {
      const begins = start + mark.start;
      const at = Math.max(start, begins + mark.member.appearsAt);
      const isOver = start <= view.time && begins + mark.member.stillAt < view.time;
      if (!isOver && mark.member.gesture.bake && at <= view.time + LOOK_AHEAD_SECONDS) {
        needs.push({ order: mark.member.order, at });
      }
    }
  }
  const orders = new Map(needs.sort((a, b) => a.at - b.at).map(({ order }) => [order.key, order]));
  return [...orders.values()].slice(0, MAX_ORDERS);
}
