import { hashSeed } from '../basics/math/random';
import { type Keyed, type Params, resolveParams } from '../basics/params/resolve';
import { Sources } from '../basics/Sources';
import { voiceOf } from '../piece/declarations';
import { Family } from '../piece/family';
import { variationOf } from '../piece/ids';
import type { Beat, Piece, Shot } from '../piece/schema';
import type { CueChange, FreeCue } from '../piece/soundSchema';
import { placeShots } from '../piece/timing';
import { BeatPlan } from './BeatPlan';
import type { GestureCue } from './behaviour';
import { SceneNode } from './SceneNode';

export type CueOwner =
  | { readonly kind: 'free' }
  | { readonly kind: 'beat'; readonly shotId: string; readonly beatId: string; readonly cueName: string };

/** A cue as it sounds, whoever owns it. Read its values with `resolveParams(VOICES[cue.voice].params, cue)`. */
export interface PlacedCue extends Keyed {
  /** What the cue edits take: a free cue's own id, or `<beat id>/<cue name>`. */
  readonly id: string;
  readonly owner: CueOwner;
  readonly voice: string;
  /** A free cue's name if it has one; for a beat's cue, the gesture's name for it. */
  readonly name?: string;
  /** Seconds from the start of the piece. A cue that leads the first beat may start before 0. */
  readonly start: number;
  /** Seconds, before reverb. */
  readonly length: number;
  readonly muted: boolean;
  readonly seed?: number;
  readonly seedId?: string;
  /** For a beat's cue: the gesture's values with the beat's changes over them. */
  readonly params: Params;
}

const FREE: CueOwner = { kind: 'free' };

/** A value that the user sets replaces the gesture's keys for it too. */
function withChange(cue: GestureCue, change: CueChange): GestureCue {
  const gestureKeys = Object.entries(cue.keys ?? {}).filter(([name]) => change.params[name] === undefined);
  return {
    ...cue,
    at: cue.at + change.offset,
    params: { ...cue.params, ...change.params },
    keys: { ...Object.fromEntries(gestureKeys), ...change.keys },
  };
}

/** The cues of a beat as its gesture brings them, before the beat's changes. */
export function gestureCues(piece: Piece, shot: Shot, beat: Beat, sources?: Sources): readonly GestureCue[] {
  const framing = { width: piece.width, height: piece.height, sources };
  const isHeld = beat.parent !== undefined && Family.of(shot).parentOf(beat);
  const isPlain = !isHeld && !beat.params.flip && !beat.keys?.flip;
  return (isPlain ? BeatPlan.of(piece, shot, beat, framing) : SceneNode.of(piece, shot, beat, framing)).cues;
}

function lengthOf(cue: GestureCue | FreeCue): number {
  return resolveParams({ length: voiceOf(cue).params.length }, cue).length;
}

/** One at a time, in the order of the file, for a caller that must not hold up the page. */
export function* eachCue(piece: Piece, sources?: Sources): Generator<PlacedCue> {
  for (const { shot, start } of placeShots(piece)) {
    for (const beat of shot.beats) {
      if (beat.start >= shot.duration) continue;
      for (const original of gestureCues(piece, shot, beat, sources)) {
        const change = beat.cues?.[original.name];
        if (change?.detached) continue;
        const cue = change ? withChange(original, change) : original;
        const { name, voice, params = {}, keys } = cue;
        yield {
          id: `${beat.id}/${name}`,
          owner: { kind: 'beat', shotId: shot.id, beatId: beat.id, cueName: name },
          voice,
          name,
          start: start + beat.start + cue.at,
          length: lengthOf(cue),
          muted: Boolean(change?.muted) || Family.of(shot).inherits(beat, 'muted'),
          seed: hashSeed(variationOf(beat), name),
          params,
          keys,
        };
      }
    }
  }
  for (const cue of piece.cues) {
    const { id, voice, name, start, muted, seed, seedId, params, keys } = cue;
    yield { id, owner: FREE, voice, name, start, length: lengthOf(cue), muted, seed, seedId, params, keys };
  }
}

/** Every cue of a piece, muted ones too, in order of time. Only with `sources` does a brush's sound follow its SVG. */
export function pieceCues(piece: Piece, sources?: Sources): PlacedCue[] {
  return [...eachCue(piece, sources)].sort((a, b) => a.start - b.start);
}

export function findCue(piece: Piece, id: string, sources?: Sources): PlacedCue | undefined {
  for (const cue of eachCue(piece, sources)) if (cue.id === id) return cue;
  return undefined;
}
