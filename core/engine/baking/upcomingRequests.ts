import type { Piece } from '../../piece/schema';
import { placeShots } from '../../piece/timing';
import { shotPlan } from '../../scene/shotPlan';
import type { View } from '../../scene/view';
import { mixRequest } from './mixRequest';
import { type BakeRequest, markRequest, paperRequest } from './requests';

const LOOK_AHEAD_SECONDS = 20;
/** Few enough that they cannot push one another out of the cache before they are drawn. */
const MAX_REQUESTS = 6;
const MAX_SHEETS = 2;

/** The bakes that playing on from a view will need, soonest first. */
export function upcomingRequests(piece: Piece, view: View): BakeRequest[] {
  const needs: { request: BakeRequest; at: number }[] = [];
  const sheets = new Set<BakeRequest>();
  for (const { shot, index, start } of placeShots(piece)) {
    if (start + shot.duration <= view.time || start > view.time + LOOK_AHEAD_SECONDS) continue;
    const plan = shotPlan(piece, index, view);
    needs.push({ request: paperRequest(plan), at: start });
    for (const placed of plan.beats) {
      const { appearsAt, stillAt } = placed.plan.life;
      const begins = start + placed.start;
      // Slow as it is, a wet sheet is begun at once.
      if (placed.wet && begins + placed.wet.mixedAt > view.time) sheets.add(mixRequest(placed.wet.pool));
      const at = Math.max(start, begins + appearsAt);
      const isOver = start <= view.time && begins + stillAt < view.time;
      if (isOver || at > view.time + LOOK_AHEAD_SECONDS) continue;
      const request = markRequest(placed.plan);
      if (request.gesture.bake) needs.push({ request, at });
    }
  }
  const requests = new Map(needs.sort((a, b) => a.at - b.at).map(({ request }) => [request.key, request]));
  return [...[...requests.values()].slice(0, MAX_REQUESTS), ...[...sheets].slice(0, MAX_SHEETS)];
}
