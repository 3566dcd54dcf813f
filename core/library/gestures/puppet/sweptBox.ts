import { boundsOf, compose, padRect, type Rect, transformRect } from '../../../basics/math/affine';
import type { Polyline } from '../../../basics/paths/polylines';
import { rigToFigure } from '../../puppets/rig/rigSpace';
import type { PuppetFacts } from './gatherPuppet';
import { STAND_IN } from './standIn';

/** What the figure can cover from some places on its route, or where it stands if it has none. */
export function sweptBox({ params, gathered }: PuppetFacts, places?: Polyline): Rect {
  const rig = gathered?.rig ?? STAND_IN;
  const toFigure = compose([params.mirrored ? -1 : 1, 0, 0, 1, 0, 0], rigToFigure(rig));
  const drawing = transformRect(toFigure, [0, 0, rig.width, rig.height]);
  if (!places) return drawing;
  const way = boundsOf(places);
  if (params.carriage !== 'upright') return padRect(way, Math.max(...drawing.map(Math.abs)));
  return [way[0] + drawing[0], way[1] + drawing[1], way[2] + drawing[2], way[3] + drawing[3]];
}
