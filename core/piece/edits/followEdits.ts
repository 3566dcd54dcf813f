import { beatSpecs } from '../beatSpecs';
import { amountRange, canFollow, type Follow, mapFollows, RELEASE } from '../follows';
import type { Beat, Piece } from '../schema';
import { updateBeat } from './beatEdits';
import { merged, tidy } from './change';

/** Of the usual range of amounts: enough to be seen at once. */
const FIRST_AMOUNT = 0.2;

/** Makes a number follow a track, the piece's first unless `changes` names another, or changes how it does. */
export function setFollow(piece: Piece, id: string, name: string, changes: Partial<Follow> = {}): Piece {
  return updateBeat(piece, id, (beat) => {
    const spec = beatSpecs(piece, beat)[name];
    if (!canFollow(spec)) return {};
    const { min, max, usual } = amountRange(spec);
    const first = { track: piece.tracks[0]?.id, amount: FIRST_AMOUNT * usual[1], release: RELEASE.default };
    const wanted = { ...first, ...beat.follows?.[name], ...changes };
    if (!piece.tracks.some((track) => track.id === wanted.track)) return {};
    const [amount, release] = [tidy(wanted.amount, min, max), tidy(wanted.release, RELEASE.min, RELEASE.max)];
    return { follows: { ...beat.follows, [name]: { ...wanted, amount, release } } };
  });
}

export function stopFollowing(piece: Piece, id: string, name: string): Piece {
  return updateBeat(piece, id, (beat) => ({
    follows: mapFollows(beat, (follow, each) => (each === name ? undefined : follow)),
  }));
}

/** The beat, following other tracks. `trackFor` gives the new id by the old, or none to stop following it. */
export function retracked(beat: Beat, trackFor: (id: string) => string | undefined): Beat {
  if (!beat.follows) return beat;
  const follows = mapFollows(beat, (follow) => {
    const track = trackFor(follow.track);
    return track === undefined ? undefined : { ...follow, track };
  });
  return merged(beat, { follows });
}

/** The piece, with nothing that follows one of these tracks. */
export function withoutFollowsOf(piece: Piece, tracks: ReadonlySet<string>): Piece {
  const shots = piece.shots.map((shot) => {
    const beats = shot.beats.map((beat) => retracked(beat, (id) => (tracks.has(id) ? undefined : id)));
    return beats.every((beat, index) => beat === shot.beats[index]) ? shot : { ...shot, beats };
  });
  return shots.every((shot, index) => shot === piece.shots[index]) ? piece : { ...piece, shots };
}
