import type { Translate } from '../../basics/i18n/english';
import { VOICES } from '../../library/voices/registry';
import type { Problem } from '../../piece/problems';
import type { Piece } from '../../piece/schema';
import { STEM_NAMES, type StemName, STEMS } from '../../piece/soundSettings';
import { eachCue } from '../../scene/pieceCues';

export function isSilenced({ mix }: Pick<Piece, 'mix'>, stem: StemName): boolean {
  return mix[stem].muted || (!mix[stem].solo && STEM_NAMES.some((name) => mix[name].solo));
}

function hasSomethingToPlay(piece: Piece, stem: StemName): boolean {
  if (stem === 'imported') return piece.tracks.some(({ muted }) => !muted);
  return [...eachCue(piece)].some(({ voice, muted }) => !muted && VOICES[voice].stem === stem);
}

/** Solo is for listening, and is easily left on. Mute is a choice, which is at fault only in an export of that stem. */
export function silencedStems(piece: Piece, wanted: StemName | undefined, t: Translate): Problem[] {
  const { mix } = piece;
  if (wanted && mix[wanted].muted) {
    return [{ path: ['mix', wanted, 'muted'], message: t('the stem "{stem}" is muted', { stem: t(STEMS[wanted]) }) }];
  }
  const soloed = STEM_NAMES.find((name) => mix[name].solo);
  if (!soloed) return [];
  return (wanted ? [wanted] : STEM_NAMES)
    .filter((stem) => !mix[stem].muted && !mix[stem].solo && (wanted || hasSomethingToPlay(piece, stem)))
    .map((stem) => {
      const names = { stem: t(STEMS[stem]), soloed: t(STEMS[soloed]) };
      const message = t('the stem "{stem}" is silent, because "{soloed}" is on solo', names);
      return { path: ['mix', soloed, 'solo'], message };
    });
}
