import { Family } from '../../../piece/family';
import { outermostBeats, withHeld } from '../../../piece/kin';
import type { Beat, Piece, Shot } from '../../../piece/schema';
import { inherit } from './inherit';

/** Some beats, all that they hold, and every matte that `matteOf` finds for those, in stacking order. */
function withMattes(shot: Shot, beats: readonly Beat[], matteOf: (beat: Beat) => string | undefined): Beat[] {
  const held = new Set(withHeld(shot, beats));
  const mattes = [...held].flatMap((beat) => Family.of(shot).byId.get(matteOf(beat) ?? '') ?? []);
  return mattes.every((matte) => held.has(matte)) ? [...held] : withMattes(shot, [...held, ...mattes], matteOf);
}

/**
 * Beats that can stand in any shot: they bring what they hold and their mattes, and lie as they did when they ended. If
 * they `stayInGroups`, their mattes leave only the groups that they are not in themselves.
 */
export function detached(piece: Piece, shot: Shot, beats: readonly Beat[], stayInGroups = false): Beat[] {
  const family = Family.of(shot);
  const kept = new Set(stayInGroups ? beats.flatMap((beat) => family.ancestorsOf(beat)) : []);
  const groupsLeft = (beat: Beat): Beat[] => family.ancestorsOf(beat).filter((group) => !kept.has(group));
  const matteOf = (beat: Beat): string | undefined =>
    family.isMatte(beat) ? beat.matte : [beat, ...groupsLeft(beat)].find(({ matte }) => matte)?.matte;
  const needed = withMattes(shot, beats, matteOf);
  const outer = new Set(
    outermostBeats(
      shot,
      needed.map(({ id }) => id),
    ),
  );
  const lifted = (beat: Beat): Beat => {
    const options = { time: beat.start + beat.duration, isMatte: family.isMatte(beat) };
    return groupsLeft(beat).reduce((heir, group) => inherit(piece, heir, group, options), beat);
  };
  return needed.map((beat) => (outer.has(beat) ? lifted(beat) : beat));
}
