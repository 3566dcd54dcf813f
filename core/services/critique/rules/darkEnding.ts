import type { Rule } from '../rule';

/** A little past the mid wash, so that a piece may end in grey. */
const MOST_PERCENT = 70;

export const darkEnding: Rule = {
  name: 'dark-ending',
  kind: 'style',
  label: 'Dark ending',
  advice: 'End by settling or dissolving into paper or grey.',
  unit: '%',
  *judge({ frames }, t) {
    for (const { isLastFrame, meanTone, time } of frames) {
      const figure = 100 * meanTone;
      if (!isLastFrame || figure <= MOST_PERCENT) continue;
      yield {
        subject: { kind: 'piece' },
        time,
        figure,
        message: t('The last frame is {percent}% ink.', { percent: Math.ceil(figure) }),
      };
    }
  },
};
