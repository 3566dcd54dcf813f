import { beatLabel } from '../../storyboard/labels';
import { shown, SLACK_SECONDS } from '../figures';
import { aboutBeat, focalEvents } from '../focalEvents';
import type { Rule } from '../rule';

export const overlappingGestures: Rule = {
  name: 'overlapping-gestures',
  kind: 'style',
  label: 'Overlapping gestures',
  advice: 'Let one gesture finish before the next begins.',
  adviceForMany: 'If they are parts of one picture, group them: a group is one gesture.',
  unit: 's',
  *judge({ piece }, t) {
    for (const event of focalEvents(piece)) {
      const { beat, start, end, previous } = event;
      if (!previous || start > previous.end - SLACK_SECONDS) continue;
      const seconds = Math.min(end, previous.end) - start;
      const values = { beat: beatLabel(beat, t), other: beatLabel(previous.beat, t), seconds: shown(seconds, 2) };
      const message = t('“{beat}” overlaps “{other}” for {seconds} s.', values);
      yield { ...aboutBeat(event, seconds, message), other: { kind: 'beat', id: previous.beat.id } };
    }
  },
};
