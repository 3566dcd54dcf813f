import { pieceDuration } from '../../../piece/timing';
import { shown } from '../figures';
import type { Rule } from '../rule';

/** The master always silences the last frame. From above this level, a tenth of a second before, that is a cut. */
const MOST_DBFS = -26;
/** The master's closing silence is shorter than this, or than two frames. */
const CLOSING_SECONDS = 0.3;

export const tail: Rule = {
  name: 'tail',
  kind: 'technical',
  label: 'Sound at the end',
  advice: 'Let the sound die away: lengthen the last shot, or the closing fade.',
  unit: 'dBFS',
  *judge({ piece, mix }, t) {
    if (!mix?.lastSound) return;
    const { seconds, decibels } = mix.lastSound;
    const isAtEnd = pieceDuration(piece) - seconds < Math.max(CLOSING_SECONDS, 2 / piece.fps);
    if (!isAtEnd || decibels <= MOST_DBFS) return;
    const message = t('The sound is still at {level} dBFS when the piece ends.', { level: shown(decibels, 0) });
    yield { subject: { kind: 'mixer' }, time: seconds, figure: decibels, message };
  },
};
