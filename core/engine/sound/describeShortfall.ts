import type { Translate } from '../../basics/i18n/english';
import type { Mastering } from './master/solveMaster';

const shown = (lufs: number): string => String(Number(lufs.toFixed(1))).replace('-', '−');

/** Why a mix is under its loudness target, for the mixer, the critique and an export's result. */
export function describeShortfall(
  { target, loudness, cause }: NonNullable<Mastering['shortfall']>,
  t: Translate,
): string {
  const values = { level: shown(loudness), target: shown(target) };
  return cause === 'peaks'
    ? t(
        'The sound reaches {level} LUFS, not its target of {target}: its hits are too short to be louder without clipping.',
        values,
      )
    : t(
        'The sound reaches {level} LUFS, not its target of {target}: it is so quiet that more gain could be hiss. Raise its level.',
        values,
      );
}
