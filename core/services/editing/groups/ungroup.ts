import { type Affine, compose, invert } from '../../../basics/math/affine';
import { hashSeed } from '../../../basics/math/random';
import { beatCount } from '../../../piece/edits/beatEdits';
import { retimed } from '../../../piece/edits/retimed';
import { refollowed, relinked, setShotBeats } from '../../../piece/edits/shotBeats';
import { Family, isGroup, repeatsOf } from '../../../piece/family';
import { idMaker, variationOf } from '../../../piece/ids';
import { withHeld } from '../../../piece/kin';
import { LIMITS } from '../../../piece/limits';
import type { Beat, Piece, Shot } from '../../../piece/schema';
import { findBeat } from '../../../piece/timing';
import { SceneNode } from '../../../scene/SceneNode';
import type { Framing } from '../../../scene/view';
import { inherit, type Loss, lossesOfBeat, lossesOfGroup, toParentAt } from '../folding/inherit';

const SEEDS = 1e6;

/** What a group holds, set free, for each of its copies. */
function freed(piece: Piece, shot: Shot, group: Beat, time: number): Map<Beat, Beat>[] {
  const [family, freshId] = [Family.of(shot), idMaker(piece)];
  const held = family.descendantsOf(group);
  const { copies, delay, shapes } = repeatsOf(group);
  return Array.from({ length: copies }, (_, copy) => {
    const ids = new Map(held.map(({ id }) => [id, copy ? freshId(id) : id]));
    const set = (beat: Beat): Beat => {
      const seed = hashSeed(variationOf(beat), isGroup(beat) ? copy : copy % shapes) % SEEDS;
      const own = copy ? { ...relinked(retimed(beat, 0, copy * delay), ids), id: ids.get(beat.id)!, seed } : beat;
      if (family.parentOf(beat) !== group) return own;
      // A copy sways and roams in its own way, so it is brought to where it is seen.
      const mapIn = (framing: Framing): Affine => {
        const node = SceneNode.of(piece, shot, group, framing, time - group.start);
        const placed = node.placed.children.find((child) => child.copy === copy && child.plan.beat === beat);
        if (!placed) return node.toParent;
        const seen = compose(invert(node.outer), node.beside(placed).toSheet);
        return compose(seen, invert(toParentAt(piece, own, framing, time)));
      };
      const options = { time, isMatte: family.isMatte(beat), mapIn: copy ? mapIn : undefined };
      return inherit(piece, own, relinked(group, ids), options);
    };
    return new Map(held.map((beat) => [beat, set(beat)]));
  });
}

function dissolved(piece: Piece, id: string, pieceTime?: number): { piece: Piece; losses: () => Loss[] } {
  const found = findBeat(piece, id);
  if (!found || !isGroup(found.beat)) return { piece, losses: () => [] };
  const { beat: group, shot, index, start } = found;
  const time = Number.isFinite(pieceTime) ? pieceTime! - start : group.start + group.duration;
  const [family, copies] = [Family.of(shot), freed(piece, shot, group, time)];
  const children = family.childrenOf(group);
  const losses = (): Loss[] => [
    ...lossesOfGroup(piece, shot, group),
    ...children.flatMap((child) => lossesOfBeat(piece, shot, child, copies[0].get(child)!, time)),
  ];

  // Neighbours in a group repeat together, so that each copy stacks whole.
  const members = new Set(withHeld(shot, [group]));
  const heir = new Map(children.length * copies.length === 1 ? [[id, children[0].id]] : []);
  const beats: Beat[] = [];
  for (let from = 0, to = 1; from < shot.beats.length; from = to++) {
    if (!members.has(shot.beats[from])) {
      beats.push(relinked(shot.beats[from], heir));
      continue;
    }
    while (members.has(shot.beats[to])) to++;
    const run = shot.beats.slice(from, to).filter((beat) => beat !== group);
    beats.push(...copies.flatMap((copy) => run.map((beat) => copy.get(beat)!)));
  }
  if (beatCount(piece) + beats.length - shot.beats.length > LIMITS.beats) return { piece, losses };
  const followed = { ...piece, shots: piece.shots.with(index, { ...shot, camera: refollowed(shot.camera, heir) }) };
  const result = setShotBeats(followed, index, beats);
  return { piece: result === followed ? piece : result, losses };
}

/**
 * Takes away the groups among `ids`, and leaves their beats looking as they did. What cannot be kept at every time is
 * kept as it stands at `time` in the piece, or else as the group ends.
 */
export function ungroup(piece: Piece, ids: Iterable<string>, time?: number): Piece {
  return [...ids].reduce((result, id) => dissolved(result, id, time).piece, piece);
}

/** What `ungroup` would lose. With nothing, no pixel changes. */
export function ungroupingLosses(piece: Piece, ids: Iterable<string>, time?: number): Loss[] {
  const losses = new Set<Loss>();
  [...ids].reduce((result, id) => {
    const step = dissolved(result, id, time);
    for (const loss of step.losses()) losses.add(loss);
    return step.piece;
  }, piece);
  return [...losses];
}
