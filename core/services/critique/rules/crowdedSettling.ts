import { beatLabel } from '../../storyboard/labels';
import { shown, SLACK_SECONDS } from '../figures';
import { aboutBeat, focalEvents } from '../focalEvents';
import type { Rule } from '../rule';

export const crowdedSettling: Rule = {
  name: 'crowded-settling',
  kind: 'style',
  label: 'Crowded settling',
  advice: 'Give a mark 0.8 s to settle before anything new starts.',
  unit: 's',
  *judge({ piece }, t) {
    for (const event of focalEvents(piece)) {
      const { beat, start, previous } = event;
      if (!previous || start <= previous.end - SLACK_SECONDS || start > previous.settled - SLACK_SECONDS) continue;
      const seconds = Math.max(0, start - previous.end);
      const values = { beat: beatLabel(beat, t), other: beatLabel(previous.beat, t), seconds: shown(seconds, 2) };
      yield aboutBeat(
        event,
        seconds,
        t('“{beat}” starts {seconds} s after “{other}”, which is still settling.', values),
      );
    }
  },
};
