import type { Piece } from '../../piece/schema';
import { placeShots } from '../../piece/timing';
import { shotPlan } from '../../scene/shotPlan';
import type { View } from '../../scene/view';
import { mixRequest } from './mixRequest';
import { type BakeRequest, markRequest, paperRequest } from './requests';

const LOOK_AHEAD_SECONDS = 20;
/** Few enough that they cannot push one another out of the cache before they are drawn. */
const MAX_REQUESTS = 6;
const MAX_SHEETS = 4;
/** A wet sheet that has begun is asked for by whoever draws it, within this long. */
const HANDOVER_SECONDS = 0.5;

interface Need {
  readonly request: BakeRequest;
  readonly at: number;
}

function soonest(needs: Need[], count: number): BakeRequest[] {
  const requests = new Map(needs.sort((a, b) => a.at - b.at).map(({ request }) => [request.key, request]));
  return [...requests.values()].slice(0, count);
}

/** The bakes that playing on from a view will need, soonest first. */
export function upcomingRequests(piece: Piece, view: View, until = Infinity): BakeRequest[] {
  const [needs, sheets]: Need[][] = [[], []];
  for (const { shot, index, start } of placeShots(piece)) {
    if (start + shot.duration <= view.time || start > Math.min(until, view.time + LOOK_AHEAD_SECONDS)) continue;
    const plan = shotPlan(piece, index, view);
    needs.push({ request: paperRequest(plan), at: start });
    for (const placed of plan.beats) {
      const { appearsAt, stillAt } = placed.plan.life;
      const begins = start + placed.start;
      const mixesAt = placed.wet ? Math.max(start, start + placed.wet.pool.from) : -Infinity;
      if (mixesAt > view.time - HANDOVER_SECONDS && mixesAt <= until && begins + placed.wet!.mixedAt > start)
        sheets.push({ request: mixRequest(placed.wet!.pool), at: mixesAt });
      const at = Math.max(start, begins + appearsAt);
      const isOver = start <= view.time && begins + stillAt < view.time;
      if (isOver || at > view.time + LOOK_AHEAD_SECONDS) continue;
      const request = markRequest(placed.plan);
      if (request.gesture.bake) needs.push({ request, at });
    }
  }
  return [...soonest(needs, MAX_REQUESTS), ...soonest(sheets, MAX_SHEETS)];
}
