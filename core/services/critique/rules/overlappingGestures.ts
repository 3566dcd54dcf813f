import { beatLabel } from '../../storyboard/labels';
import { shown, SLACK_SECONDS } from '../figures';
import { aboutBeat, focalEvents } from '../focalEvents';
import type { Rule } from '../rule';

export const overlappingGestures: Rule = {
  name: 'overlapping-gestures',
  label: 'Overlapping gestures',
  advice: 'Let one gesture finish before the next begins.',
  unit: 's',
  *judge({ piece }, t) {
    for (const event of focalEvents(piece)) {
      const { beat, start, end, previous } = event;
      if (!previous || start > previous.end - SLACK_SECONDS) continue;
      const seconds = Math.min(end, previous.end) - start;
      const values = { beat: beatLabel(beat, t), other: beatLabel(previous.beat, t), seconds: shown(seconds, 2) };
      yield aboutBeat(event, seconds, t('“{beat}” overlaps “{other}” for {seconds} s.', values));
    }
  },
};
