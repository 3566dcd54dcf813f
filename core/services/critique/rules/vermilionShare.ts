import { shown } from '../figures';
import type { Rule } from '../rule';
import { aboutShot, topFrames } from '../shotFindings';

const MOST_PERCENT = 1.5;

export const vermilionShare: Rule = {
  name: 'vermilion-share',
  kind: 'style',
  label: 'Vermilion share',
  advice: 'Keep the accent to 1.5% of the frame: small, low and late.',
  unit: '%',
  *judge({ frames }, t) {
    for (const frame of topFrames(frames, ({ accent, accentMarks }) => accentMarks && accent)) {
      const percent = 100 * frame.accent;
      if (frame.accentMarks === 0 || percent <= MOST_PERCENT) continue;
      yield aboutShot(frame, percent, t('The accent covers {percent}% of the frame.', { percent: shown(percent) }));
    }
  },
};
