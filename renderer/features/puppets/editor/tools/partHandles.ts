import { cornersOf, type Point, radians, transformPoint, wrapAngle } from '@moyun/core';
import * as puppet from '@moyun/core/puppet';
import { t } from '../../../../base/i18n/translate';
import { orientingPart } from '../../actions';
import { handle, type RigHandle } from './handles';

/** In CSS pixels: how far outside its box a part is turned and flipped. */
const STALK_PIXELS = 20;
const SNAP_DEGREES = 15;

export interface PartFrame {
  /** Of its box, in the drawing. */
  readonly corners: readonly Point[];
  readonly handles: readonly RigHandle[];
}

/** The box round a part, and what scales, turns and flips it. `zoom` is CSS pixels to one of the drawing's. */
export function partFrame(rig: puppet.Rig, artwork: puppet.Artwork, id = '', zoom: number): PartFrame | undefined {
  const [part, box] = [puppet.findPart(rig, id), puppet.partBox(rig, artwork, id)];
  if (!part || !box) return undefined;
  const { turn = 0, scale = 1, flipped } = part;
  const [[left, top, right, bottom], toDrawing] = [box, puppet.partToDrawing(part)];
  const [x, y, stalk] = [(left + right) / 2, (top + bottom) / 2, STALK_PIXELS / (zoom * scale)];
  const at = (...point: Point): Point => transformPoint(toDrawing, point);
  const [middle, above, corners] = [at(x, y), at(x, top - stalk), cornersOf(box, toDrawing)];

  const turning: RigHandle['moveTo'] = (place, snaps) => {
    const angle = wrapAngle(radians(turn) + puppet.headingOf(middle, place) - puppet.headingOf(middle, above));
    const step = snaps ? SNAP_DEGREES : 0.01;
    return orientingPart(id, { turn: step * Math.round(angle / radians(step)) });
  };
  const scaling = (corner: Point) => (place: Point) =>
    orientingPart(id, { scale: (scale * puppet.apart(middle, place)) / puppet.apart(middle, corner) });
  const handles = [
    handle(part, t('rotate'), 'turn', above, turning),
    ...corners.map((corner, index) =>
      handle(part, t('corner {number}', { number: index + 1 }), 'corner', corner, scaling(corner)),
    ),
    handle(part, t('flip'), 'flip', at(flipped ? left - stalk : right + stalk, y), () =>
      orientingPart(id, { flipped: !flipped }),
    ),
  ];
  return { corners, handles };
}
