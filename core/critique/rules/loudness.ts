import { shown } from '../figures';
import type { Rule } from '../rule';

const TARGET_LUFS = -18;
const GIVE_LU = 1.5;

export const loudness: Rule = {
  name: 'loudness',
  label: 'Loudness',
  advice: 'Aim for −18 LUFS: turn on Set loudness in the mixer.',
  unit: 'LUFS',
  *judge({ mix }, t) {
    // Silence is a choice.
    if (!mix || mix.loudness === -Infinity || Math.abs(mix.loudness - TARGET_LUFS) <= GIVE_LU) return;
    const message = t('The mix measures {level} LUFS.', { level: shown(mix.loudness) });
    yield { subject: { kind: 'mixer' }, time: mix.unlimitedPeak.seconds, figure: mix.loudness, message };
  },
};
