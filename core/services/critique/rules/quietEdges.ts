import type { Rule } from '../rule';
import { aboutShot, topFrames } from '../shotFindings';

const MOST_PERCENT = 12;

export const quietEdges: Rule = {
  name: 'quiet-edges',
  kind: 'style',
  label: 'Quiet edges',
  advice: 'Keep heavy ink to 12% of the border: move the mark inward, or thin it.',
  unit: '%',
  *judge({ frames }, t) {
    for (const frame of topFrames(frames, ({ busyEdge }) => busyEdge)) {
      const percent = 100 * frame.busyEdge;
      if (percent <= MOST_PERCENT) continue;
      yield aboutShot(
        frame,
        percent,
        t('Heavy ink lies on {percent}% of the border.', { percent: Math.ceil(percent) }),
      );
    }
  },
};
