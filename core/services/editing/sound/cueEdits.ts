// Each takes the id of a `PlacedCue`, so the same call serves a free cue and a beat's.
import type { Keyed } from '../../../basics/params/resolve';
import { Sources } from '../../../basics/Sources';
import { VOICES } from '../../../library/voices/registry';
import { CUE_PARAMS } from '../../../piece/cueParams';
import { updateBeat } from '../../../piece/edits/beatEdits';
import { merged, parsed, sameValue, tidy } from '../../../piece/edits/change';
import { LIMITS } from '../../../piece/limits';
import type { Piece } from '../../../piece/schema';
import { type CueChange, cueChangeSchema, type FreeCue } from '../../../piece/soundSchema';
import { findBeat } from '../../../piece/timing';
import type { GestureCue } from '../../../scene/behaviour';
import { type CueOwner, findCue, gestureCues, type PlacedCue } from '../../../scene/pieceCues';
import { addItem, removeItems, updateItem, withinRanges } from './lists';

/** `params` and `keys` replace the cue's own whole. Only a free cue can change its `voice`, `name` or `seed`. */
export type CueChanges = Partial<Pick<PlacedCue, 'start' | 'muted' | 'params' | 'keys' | 'voice' | 'name' | 'seed'>>;

type BeatOwner = Extract<CueOwner, { kind: 'beat' }>;

const UNCHANGED: CueChange = { offset: 0, muted: false, detached: false, params: {} };

function tidyTime(seconds: number): number {
  return tidy(seconds, -LIMITS.seconds, LIMITS.seconds);
}

function only<Value>(
  values: Readonly<Record<string, Value>> | undefined,
  keeps: (name: string, value: Value) => unknown,
): Record<string, Value> {
  return Object.fromEntries(
    Object.entries(values ?? {}).filter(([name, value]) => value !== undefined && keeps(name, value)),
  );
}

function unlessEmpty<Values extends object>(values: Values): Values | undefined {
  return Object.keys(values).length > 0 ? values : undefined;
}

/**
 * What a beat must store for its cue to go from `now` to `wanted`. A value that the edit leaves alone stays as it is,
 * the user's or the gesture's; one that it changes is stored if it differs from the gesture's.
 */
function differences(
  brought: GestureCue,
  stored: CueChange,
  now: Keyed,
  wanted: Keyed,
): Pick<CueChange, 'params' | 'keys'> {
  const isLeft = (name: string): boolean =>
    wanted.params?.[name] === now.params?.[name] && sameValue(wanted.keys?.[name], now.keys?.[name]);
  const losesKeys = (name: string): boolean => Boolean(brought.keys?.[name]) && !wanted.keys?.[name];
  const params = only(wanted.params, (name, value) =>
    isLeft(name) ? name in stored.params : value !== brought.params?.[name] || losesKeys(name),
  );
  const keys = only(wanted.keys, (name, list) =>
    isLeft(name) ? stored.keys?.[name] : name in params || !sameValue(list, brought.keys?.[name]),
  );
  return { params, keys: unlessEmpty(keys) };
}

/** A change that changes nothing is not stored. */
function storeChange(piece: Piece, { beatId, cueName }: BeatOwner, changes: Partial<CueChange>): Piece {
  return updateBeat(piece, beatId, (beat) => {
    const change = parsed(cueChangeSchema, merged(beat.cues?.[cueName] ?? UNCHANGED, changes));
    if (!change) return {};
    return {
      cues: unlessEmpty(merged(beat.cues ?? {}, { [cueName]: sameValue(change, UNCHANGED) ? undefined : change })),
    };
  });
}

function updateBeatCue(piece: Piece, owner: BeatOwner, now: PlacedCue, wanted: PlacedCue, sources?: Sources): Piece {
  const { shot, beat, start } = findBeat(piece, owner.beatId)!;
  const brought = gestureCues(piece, shot, beat, sources).find(({ name }) => name === owner.cueName)!;
  const offset = tidyTime(wanted.start - (start + beat.start + brought.at));
  // A cue that is silent only because its beat is muted must sound again with the beat.
  const muting = wanted.muted === now.muted ? {} : { muted: wanted.muted };
  const { params, keys } = differences(brought, beat.cues?.[owner.cueName] ?? UNCHANGED, now, wanted);
  return storeChange(piece, owner, { offset, ...muting, params: withinRanges(VOICES[now.voice].params, params), keys });
}

function updateFreeCue(piece: Piece, cue: PlacedCue, wanted: PlacedCue): Piece {
  const { voice, name, seed, muted } = wanted;
  // Another voice has other parameters of its own.
  const carriesOver = (param: string): boolean => voice === cue.voice || param in CUE_PARAMS;
  const params = withinRanges(VOICES[voice].params, only(wanted.params, carriesOver));
  const keys = unlessEmpty(only(wanted.keys, carriesOver));
  const start = wanted.start === cue.start ? cue.start : tidyTime(wanted.start);
  return updateItem(piece, 'cues', cue.id, { voice, name, seed, muted, start, params, keys });
}

/** Adds a free cue, as the last of `piece.cues`. */
export function addCue(piece: Piece, fields: CueChanges & Pick<FreeCue, 'voice'>): Piece {
  const { voice, start = 0, params = {} } = fields;
  const specs = VOICES[voice].params;
  return addItem(piece, 'cues', voice, { ...fields, start: tidyTime(start), params: withinRanges(specs, params) });
}

/**
 * Changes a cue, outright or by working on it as it sounds:
 * `updateCue(piece, id, (cue) => setParam(cue, VOICES[cue.voice].params, 'level', -6))`.
 * A beat stores only what differs from its gesture's cue, so `resetParam` gives a value back to the gesture.
 */
export function updateCue(
  piece: Piece,
  id: string,
  changes: CueChanges | ((cue: PlacedCue) => CueChanges),
  sources?: Sources,
): Piece {
  const cue = findCue(piece, id, sources);
  if (!cue) return piece;
  const wanted = { ...cue, ...(typeof changes === 'function' ? changes(cue) : changes) };
  return cue.owner.kind === 'free'
    ? updateFreeCue(piece, cue, wanted)
    : updateBeatCue(piece, cue.owner, cue, wanted, sources);
}

/** Starts a cue at `time` in the piece. A beat's cue goes on moving with its beat, at the new distance. */
export function moveCue(piece: Piece, id: string, time: number): Piece {
  return updateCue(piece, id, { start: time });
}

export function muteCue(piece: Piece, id: string, muted: boolean): Piece {
  return updateCue(piece, id, { muted });
}

/** A free cue is deleted. A beat stops bringing its cue, until `resetBeatCues`. */
export function removeCue(piece: Piece, id: string): Piece {
  const owner = findCue(piece, id)?.owner;
  if (owner?.kind === 'beat') return storeChange(piece, owner, { detached: true });
  return removeItems(piece, 'cues', (cue) => cue.id === id);
}

/** What a free cue must store to sound like this one. */
export function freeCueFields({
  voice,
  name,
  start,
  muted,
  seed,
  params,
  keys,
}: Omit<PlacedCue, 'owner'>): CueChanges & Pick<FreeCue, 'voice'> {
  return { voice, name, start, muted, seed, params: withinRanges(VOICES[voice].params, params), ...(keys && { keys }) };
}

/** Turns a beat's cue into a free one that sounds the same, as the last of `piece.cues`. */
export function detachCue(piece: Piece, id: string, sources?: Sources): Piece {
  const cue = findCue(piece, id, sources);
  if (cue?.owner.kind !== 'beat') return piece;
  const withCopy = addCue(piece, freeCueFields(cue));
  return withCopy === piece ? piece : removeCue(withCopy, id);
}

/** Gives a beat back the cue of that name, or all its cues, as its gesture brings them. Detached copies stay. */
export function resetBeatCues(piece: Piece, beatId: string, cueName?: string): Piece {
  return updateBeat(piece, beatId, ({ cues }) => ({
    cues: cueName === undefined ? undefined : unlessEmpty(only(cues, (name) => name !== cueName)),
  }));
}
