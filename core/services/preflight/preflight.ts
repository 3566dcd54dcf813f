import type { Translate } from '../../basics/i18n/english';
import type { Sources } from '../../basics/Sources';
import type { Scorer } from '../../engine/sound/Scorer';
import { lettersWithNoFont, noFontHas } from '../../materials/type/lettersWithNoFont';
import { followedTracks } from '../../piece/follows';
import type { Piece } from '../../piece/schema';
import { sourceUses } from '../../piece/sourceUses';
import { LOUDNESS_FORM, loudnessOf } from '../../scene/loudness';
import { checkSources, type SourceProblem } from './checkSources';
import { type Lack, lacksOf } from './lacksOf';
import type { Scope } from './scope';

export interface Inspection {
  readonly sources: Sources;
  /** Needed only for sound. */
  readonly scorer?: Scorer;
  readonly t: Translate;
}

/** Decodes each track without mixing the piece. */
export async function checkTracks(piece: Piece, { sources, scorer, t }: Inspection): Promise<SourceProblem[]> {
  const problems: SourceProblem[] = [];
  for (const use of sourceUses(piece).filter(({ path }) => path[0] === 'tracks')) {
    const { source, trim } = piece.tracks[use.path[1] as number];
    const message = await scorer!.waveform(sources, source).then(
      ({ seconds }) => trim >= seconds && t('"{source}" ends before its trim of {trim} s', { source, trim }),
      (error: Error) => error.message,
    );
    if (message) problems.push({ severity: 'warning', use, path: use.path, message });
  }
  return problems;
}

/** A picture needs the tracks that it follows, even where they are not heard. */
async function checkFollowed(piece: Piece, sources: Sources): Promise<SourceProblem[]> {
  const followed = followedTracks(
    piece.tracks,
    piece.shots.flatMap(({ beats }) => beats),
  );
  const problems: SourceProblem[] = [];
  for (const use of sourceUses(piece).filter(({ ownerId }) => followed.some(({ id }) => id === ownerId))) {
    const { result } = sources.decoded(use.source, LOUDNESS_FORM, (all) => loudnessOf(all, use.source));
    await result.catch(({ message }: Error) => problems.push({ severity: 'warning', use, path: use.path, message }));
  }
  return problems;
}

function checkCaptions({ title, brief, thesis, shots }: Piece, t: Translate): Lack[] {
  const items = shots.flatMap((shot) => [shot, ...shot.beats]);
  const words = [title, brief, thesis, ...items.flatMap(({ name, notes }) => [name, notes])].join(' ');
  const letters = lettersWithNoFont(words, 'sans-serif');
  return letters.length ? [{ path: [], message: noFontHas(letters, t) }] : [];
}

/** All that some exports of a piece would lack, its files and this machine's fonts included. Runs in the page. */
export async function preflight(piece: Piece, scopes: readonly Scope[], inspection: Inspection): Promise<Lack[]> {
  const { sources, t } = inspection;
  const found = await Promise.all([
    // A brush's sound follows its SVG.
    scopes.some(({ picture, sound }) => picture ?? sound) ? checkSources(piece, sources, t) : [],
    scopes.some(({ picture }) => picture) ? checkFollowed(piece, sources) : [],
    scopes.some(({ sound }) => sound) ? checkTracks(piece, inspection) : [],
  ]);
  const captions = scopes.some(({ picture }) => picture?.hasCaptions) ? checkCaptions(piece, t) : [];
  return [...lacksOf(piece, scopes, found.flat(), t), ...captions];
}
