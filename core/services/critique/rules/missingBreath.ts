import { beatLabel } from '../../storyboard/labels';
import { shown, SLACK_SECONDS } from '../figures';
import { aboutBeat, focalEvents, STILLNESS_SECONDS } from '../focalEvents';
import type { Rule } from '../rule';

export const missingBreath: Rule = {
  name: 'missing-breath',
  kind: 'style',
  label: 'Missing breath',
  advice: 'Hold 0.8 to 1.5 s of stillness before a gesture.',
  unit: 's',
  *judge({ piece }, t) {
    for (const event of focalEvents(piece)) {
      const { beat, start, previous, sheetOpens } = event;
      // Starting any sooner is overlapping or crowding, which have rules of their own.
      if (previous && start <= previous.settled - SLACK_SECONDS) continue;
      const seconds = Math.max(0, start - (previous?.end ?? sheetOpens));
      if (seconds > STILLNESS_SECONDS - SLACK_SECONDS) continue;
      const values = { beat: beatLabel(beat, t), seconds: shown(seconds, 2) };
      yield aboutBeat(event, seconds, t('“{beat}” has {seconds} s of stillness before it.', values));
    }
  },
};
