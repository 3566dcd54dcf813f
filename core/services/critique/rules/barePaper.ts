import type { Rule } from '../rule';
import { aboutShot, topFrames } from '../shotFindings';

const LEAST_PERCENT = 60;

export const barePaper: Rule = {
  name: 'bare-paper',
  kind: 'style',
  label: 'Bare paper',
  advice: 'Leave at least 60% as paper, mist or water: make a mark smaller, or let one leave.',
  unit: '%',
  *judge({ frames }, t) {
    for (const frame of topFrames(frames, ({ bare }) => -bare)) {
      const percent = 100 * frame.bare;
      if (percent >= LEAST_PERCENT) continue;
      yield aboutShot(frame, percent, t('Only {percent}% of the frame is bare.', { percent: Math.floor(percent) }));
    }
  },
};
