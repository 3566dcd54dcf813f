import { Family } from '../family';
import { outermostBeats, withHeld } from '../kin';
import type { Beat, Piece, Shot } from '../schema';
import { setShotBeats } from './shotBeats';

/** Takes a block of beats out, and lays it just over or just under the others of `beside`. */
export function stackedBeside(beats: Beat[], block: Beat[], beside: readonly Beat[], side: 'over' | 'under'): Beat[] {
  const [moved, near] = [new Set(block), new Set(beside)];
  const rest = beats.filter((beat) => !moved.has(beat));
  const isNear = (beat: Beat): boolean => near.has(beat);
  if (!rest.some(isNear)) return beats;
  const at = side === 'over' ? rest.findLastIndex(isNear) + 1 : rest.findIndex(isNear);
  return rest.toSpliced(at, 0, ...block);
}

/** What a group holds, or what is in none, bottom first. A group among them lies where its top mark does. */
export function stackIn(shot: Pick<Shot, 'beats'>, group?: Beat): Beat[] {
  const family = Family.of(shot);
  const order = new Set<Beat>();
  for (const beat of shot.beats) {
    if (family.childrenOf(beat).length) continue;
    const member = [beat, ...family.ancestorsOf(beat)].find((each) => family.parentOf(each) === group);
    if (!member) continue;
    order.delete(member);
    order.add(member);
  }
  return [...order];
}

function restacked(shot: Shot, ids: readonly string[], steps: number): Beat[] {
  const [family, chosen] = [Family.of(shot), new Set(outermostBeats(shot, ids))];
  let { beats } = shot;
  for (const group of new Set([...chosen].map((beat) => family.parentOf(beat)))) {
    // Seen from the end that they move toward, each goes as far as it may without passing the one before.
    const stack = steps > 0 ? stackIn(shot, group).reverse() : stackIn(shot, group);
    let free = 0;
    for (const [from, beat] of [...stack].entries()) {
      if (!chosen.has(beat)) continue;
      const to = Math.max(free, from - (Math.abs(Math.round(steps)) || 0));
      free = to + 1;
      if (to === from) continue;
      const passed = withHeld(shot, stack.slice(to, from));
      beats = stackedBeside(beats, withHeld(shot, [beat]), passed, steps > 0 ? 'over' : 'under');
      stack.splice(to, 0, ...stack.splice(from, 1));
    }
  }
  return beats;
}

/**
 * Moves beats up by `steps` among the others of their group, or down if negative. A group moves and is passed whole.
 * They keep their order among themselves.
 */
export function restackBeats(piece: Piece, ids: readonly string[], steps: number): Piece {
  return piece.shots.reduce((result, shot, index) => setShotBeats(result, index, restacked(shot, ids, steps)), piece);
}
