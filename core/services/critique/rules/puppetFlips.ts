import { puppetExtremes } from '../puppetExtremes';
import type { Rule } from '../rule';

export const puppetFlips: Rule = {
  name: 'puppet-flips',
  kind: 'technical',
  label: 'Flipped triangles',
  advice: 'Move less there, or soften and widen the brush. This checks geometry only, not how a pose looks.',
  unit: 'triangles',
  *judge(evidence, t) {
    for (const { part, ...finding } of puppetExtremes(evidence, 'flipped')) {
      yield {
        ...finding,
        message: t('“{part}” folds over itself. Triangles flipped: {count}.', { part, count: finding.figure }),
      };
    }
  },
};
