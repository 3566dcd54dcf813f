import { shown } from '../figures';
import type { Rule } from '../rule';

/** The limiter keeps every delivery under -1.5 dBTP, but cannot take down a peak above this unheard. */
const MOST_DBTP = 3.5;

export const peak: Rule = {
  name: 'peak',
  kind: 'technical',
  label: 'Peak',
  advice: 'The limiter holds it under −1.5 dBTP by flattening it. Lower that sound, or the loudness.',
  unit: 'dBTP',
  *judge({ mix }, t) {
    if (!mix || mix.unlimitedPeak.decibels <= MOST_DBTP) return;
    const { seconds, decibels } = mix.unlimitedPeak;
    const message = t('A peak reaches +{level} dBTP before the limiter.', { level: shown(decibels) });
    yield { subject: { kind: 'mixer' }, time: seconds, figure: decibels, message };
  },
};
