import { shown } from '../figures';
import type { Rule } from '../rule';

const LEAST_DECIBELS = 2;

export const buriedMelody: Rule = {
  name: 'buried-melody',
  kind: 'technical',
  label: 'Buried melody',
  advice: 'Notes should add at least 2 dB: raise the melody, or lower what plays with it.',
  unit: 'dB',
  *judge({ mix }, t) {
    if (!mix?.melody || mix.melody.decibels >= LEAST_DECIBELS) return;
    const figure = Math.max(0, mix.melody.decibels);
    const message = t('The melody adds only {level} dB to the mix.', { level: shown(figure) });
    yield { subject: { kind: 'mixer' }, time: mix.melody.seconds, figure, message };
  },
};
