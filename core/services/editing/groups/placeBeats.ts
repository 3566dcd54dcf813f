import { type Affine, compose, IDENTITY, invert } from '../../../basics/math/affine';
import { resolveParams } from '../../../basics/params/resolve';
import { TRANSFORM_PARAMS } from '../../../piece/commonParams';
import { merged } from '../../../piece/edits/change';
import { setShotBeats } from '../../../piece/edits/shotBeats';
import { stackedBeside } from '../../../piece/edits/stacking';
import { Family, isGroup } from '../../../piece/family';
import { outermostBeats, shotIndexOf, withHeld } from '../../../piece/kin';
import type { Beat, Piece } from '../../../piece/schema';
import { placeShots } from '../../../piece/timing';
import { cameraAt } from '../../../scene/camera';
import { parallax } from '../../../scene/SceneNode';
import type { Framing } from '../../../scene/view';
import { carried } from '../folding/carried';
import { toParentAt } from '../folding/inherit';

export interface StackPlace {
  /** The group to go into. Without one, they are in none. */
  readonly parent?: string;
  /** They come before this beat in the shot's list, and so lie just under it. Without one, on top in their group. */
  readonly beforeId?: string;
  /** In the piece: when a mark is to stay put, if a group moves. Without it, as the mark ends. */
  readonly time?: number;
}

/** Restacks beats of one shot, with all that they hold, and changes their group. They stay where they are on the sheet. */
export function placeBeats(piece: Piece, ids: Iterable<string>, { parent, beforeId, time }: StackPlace): Piece {
  const wanted = [...ids];
  const index = shotIndexOf(piece, [parent ?? '', beforeId ?? '', ...wanted]);
  if (index < 0) return piece;
  const { shot, start } = placeShots(piece)[index];
  const [family, chosen] = [Family.of(shot), outermostBeats(shot, wanted)];
  const [group, above] = [parent, beforeId].map((id) => family.byId.get(id ?? ''));
  const block = withHeld(shot, chosen);
  if (parent && (!group || !isGroup(group) || block.includes(group))) return piece;

  const regrouped = (beat: Beat): Beat => {
    if (family.parentOf(beat) === group) return beat;
    const at = Number.isFinite(time) ? time! - start : beat.start + beat.duration;
    const toSheet = (groups: Beat[], framing: Framing): Affine => {
      const flat = groups.reduce((map, each) => compose(toParentAt(piece, each, framing, at), map), IDENTITY);
      const depths = [beat, ...groups].map(
        (each) => resolveParams(TRANSFORM_PARAMS, each, at - each.start, framing.layout).depth,
      );
      const depth = Math.max(
        TRANSFORM_PARAMS.depth.min,
        depths.reduce((sum, each) => sum + each),
      );
      return depth ? compose(parallax(cameraAt(piece, shot, at, framing), depth), flat) : flat;
    };
    const [left, joined] = [family.ancestorsOf(beat), group ? [group, ...family.ancestorsOf(group)] : []];
    const mapIn = (framing: Framing): Affine => compose(invert(toSheet(joined, framing)), toSheet(left, framing));
    return merged(carried(piece, beat, mapIn, at), { parent: group?.id });
  };
  const changed = new Map(chosen.map((beat) => [beat, regrouped(beat)]));
  const stacked = above
    ? stackedBeside(shot.beats, block, withHeld(shot, [above]), 'under')
    : stackedBeside(shot.beats, block, group ? withHeld(shot, [group]) : shot.beats, 'over');
  const beats = stacked.map((beat) => changed.get(beat) ?? beat);
  return setShotBeats(piece, index, beats);
}
