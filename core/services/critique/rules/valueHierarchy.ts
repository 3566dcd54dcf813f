import type { Translate } from '../../../basics/i18n/english';
import type { MeasuredFrame } from '../planProbes';
import type { Finding, Rule } from '../rule';
import { aboutShot, topFrames } from '../shotFindings';

/** A shot with less on it, such as one far bird, has no values to rank. */
const LEAST_TOUCHED = 0.01;
const LEAST_TONE_PERCENT = 60;
const LEAST_CONTRAST_PERCENT = 30;
/** A second mass competes if it covers this much of the frame, and is this large beside the first. */
const RIVAL = { area: 0.01, percent: 60 };

/** The parts of a single gesture do not compete. */
function rivalPercent({ masses: [first, second = 0], gestures }: MeasuredFrame): number {
  return gestures > 1 && second >= RIVAL.area ? (100 * second) / first : 0;
}

function faintness(frame: MeasuredFrame, t: Translate): Finding | undefined {
  if (frame.touched < LEAST_TOUCHED) return undefined;
  const [tone, contrast] = [100 * frame.deepestTone, 100 * frame.deepestContrast];
  if (tone < LEAST_TONE_PERCENT) {
    return aboutShot(
      frame,
      tone,
      t('The strongest mark is only {percent}% of full ink.', { percent: Math.floor(tone) }),
    );
  }
  if (contrast >= LEAST_CONTRAST_PERCENT) return undefined;
  const percent = Math.floor(contrast);
  return aboutShot(frame, contrast, t('The ink has only {percent}% contrast with the paper.', { percent }));
}

function rivalry(frame: MeasuredFrame, t: Translate): Finding | undefined {
  const percent = Math.round(rivalPercent(frame));
  if (percent < RIVAL.percent) return undefined;
  return aboutShot(frame, percent, t('A second mass of ink is {percent}% the size of the first.', { percent }));
}

export const valueHierarchy: Rule = {
  name: 'value-hierarchy',
  kind: 'style',
  label: 'Value hierarchy',
  advice: 'Let one mass of full ink lead, with a few greys round it.',
  unit: '%',
  *judge({ frames }, t) {
    const mostRivalled = topFrames(frames, rivalPercent);
    for (const [shot, deepest] of topFrames(frames, ({ deepestTone }) => deepestTone).entries()) {
      const finding = faintness(deepest, t) ?? rivalry(mostRivalled[shot], t);
      if (finding) yield finding;
    }
  },
};
