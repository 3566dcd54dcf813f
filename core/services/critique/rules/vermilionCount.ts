import type { MeasuredFrame } from '../planProbes';
import type { Rule } from '../rule';
import { aboutShot, topFrames } from '../shotFindings';

/** One gesture is one mark, however many letters, drops or grouped beats it has. */
const marksIn = ({ accentRegions, accentMarks }: MeasuredFrame): number => Math.min(accentRegions, accentMarks);

export const vermilionCount: Rule = {
  name: 'vermilion-count',
  kind: 'style',
  label: 'Vermilion count',
  advice: 'One accent is enough: turn the others to ink, or let them leave first.',
  unit: 'marks',
  *judge({ frames }, t) {
    for (const frame of topFrames(frames, marksIn)) {
      const count = marksIn(frame);
      if (count > 1) yield aboutShot(frame, count, t('{count} accent marks show at once.', { count }));
    }
  },
};
