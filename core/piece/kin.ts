// Which beats of a shot go together in an edit.
import { Family } from './family';
import type { Beat, Piece, Shot } from './schema';

type Beats = Pick<Shot, 'beats'>;

/** Those of `ids` that are in no group among them, in stacking order. */
export function outermostBeats(shot: Beats, ids: Iterable<string>): Beat[] {
  const [family, chosen] = [Family.of(shot), new Set(ids)];
  const isChosen = ({ id }: Beat): boolean => chosen.has(id);
  return shot.beats.filter((beat) => isChosen(beat) && !family.ancestorsOf(beat).some(isChosen));
}

/** Some beats and all that they hold, in stacking order. */
export function withHeld(shot: Beats, beats: Iterable<Beat>): Beat[] {
  const [family, found] = [Family.of(shot), new Set(beats)];
  for (const beat of found) for (const child of family.childrenOf(beat)) found.add(child);
  return shot.beats.filter((beat) => found.has(beat));
}

/** For each beat, all that groups and mattes tie it to, in stacking order. They can only be in one shot. */
export function kinOf(shot: Beats): ReadonlyMap<Beat, readonly Beat[]> {
  const family = Family.of(shot);
  const heads = new Map<Beat, Beat>();
  const headOf = (beat: Beat): Beat => {
    let head = beat;
    while (heads.has(head)) head = heads.get(head)!;
    if (head !== beat) heads.set(beat, head);
    return head;
  };
  for (const beat of shot.beats) {
    for (const other of [family.parentOf(beat), family.matteOf(beat)]) {
      if (other && headOf(other) !== headOf(beat)) heads.set(headOf(beat), headOf(other));
    }
  }
  const kin = new Map<Beat, Beat[]>();
  for (const beat of shot.beats) {
    const members = kin.get(headOf(beat)) ?? [];
    members.push(beat);
    kin.set(headOf(beat), members).set(beat, members);
  }
  return kin;
}

/** The index of the shot that has the first of `ids` to name a beat, or -1. */
export function shotIndexOf({ shots }: Piece, ids: Iterable<string>): number {
  for (const id of ids) {
    const index = shots.findIndex((shot) => Family.of(shot).byId.has(id));
    if (index >= 0) return index;
  }
  return -1;
}
