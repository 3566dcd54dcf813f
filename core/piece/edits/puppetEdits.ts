import { convertMotion } from '../../puppet/convert/convertMotion';
import { fitChannels } from '../../puppet/rig/fitChannels';
import { type Rig, rigSchema } from '../../puppet/rig/schema';
import { LIMITS } from '../limits';
import { puppetNamed, puppetReferences, type Puppets, puppetsOf } from '../puppets';
import type { Beat, Piece } from '../schema';
import { merged, parsed } from './change';
import { freeName, nameOfSame, relinkUses, renamedEntry, withoutEntry, withTable } from './resourceEdits';

/** The name wanted, numbered if it is taken. */
export function freePuppetName(piece: Piece, wanted: string): string {
  return freeName(puppetsOf(piece), wanted, 'Puppet');
}

/** Brings the beats of a puppet into line with what the piece now has under its name, in place of `old`. */
function fitBeats(piece: Piece, name: string, old?: Rig): Piece {
  const rig = puppetNamed(piece, name);
  const fit = (beat: Beat): Beat =>
    beat.params.puppet === name
      ? merged(beat, fitChannels(old && rig ? convertMotion(beat, old, rig) : beat, rig))
      : beat;
  const shots = piece.shots.map((shot) => {
    const beats = shot.beats.map(fit);
    return beats.every((beat, index) => beat === shot.beats[index]) ? shot : { ...shot, beats };
  });
  return shots.every((shot, index) => shot === piece.shots[index]) ? piece : { ...piece, shots };
}

/** Adds a puppet, or replaces the one of that name. Its beats keep the motion of each control that it still has. */
export function setPuppet(piece: Piece, name: string, rig: Rig): Piece {
  const old = puppetNamed(piece, name);
  const hasRoom = Object.keys(puppetsOf(piece)).length < LIMITS.puppets && name === freePuppetName(piece, name);
  if (rig === old || !(old || hasRoom) || !parsed(rigSchema, rig)) return piece;
  return fitBeats(withTable(piece, 'puppets', { ...puppetsOf(piece), [name]: rig }), name, old);
}

export function updatePuppet(piece: Piece, name: string, change: (rig: Rig) => Rig): Piece {
  const rig = puppetNamed(piece, name);
  return rig ? setPuppet(piece, name, change(rig)) : piece;
}

/** Points beats at other puppets, all at once. `names` gives the new by the old, or '' for none. */
export function relinkPuppets(piece: Piece, names: ReadonlyMap<string, string>): Piece {
  return relinkUses(piece, puppetReferences(piece), 'puppet', names);
}

/** Its beats follow it. A name that is taken is refused. */
export function renamePuppet(piece: Piece, from: string, to: string): Piece {
  if (!puppetNamed(piece, from) || to !== freePuppetName(piece, to)) return piece;
  const renamed = withTable(piece, 'puppets', renamedEntry(puppetsOf(piece), from, to));
  return relinkPuppets(fitBeats(renamed, to), new Map([[from, to]]));
}

/** Its beats keep their timing and their path, for another puppet to take. */
export function removePuppet(piece: Piece, name: string): Piece {
  if (!puppetNamed(piece, name)) return piece;
  const without = withTable(piece, 'puppets', withoutEntry(puppetsOf(piece), name));
  return relinkPuppets(fitBeats(without, name), new Map([[name, '']]));
}

/** Takes in puppets from elsewhere, sparing its own. Gives the names that they have here, by those that they had. */
export function adoptPuppets(piece: Piece, puppets: Puppets): { piece: Piece; names: Map<string, string> } {
  const names = new Map<string, string>();
  let result = piece;
  for (const [wanted, rig] of Object.entries(puppets)) {
    const same = nameOfSame(puppetsOf(result), rig, wanted);
    const name = same ?? freePuppetName(result, wanted);
    if (!same) result = setPuppet(result, name, rig);
    names.set(wanted, puppetNamed(result, name) ? name : '');
  }
  return { piece: result, names };
}
