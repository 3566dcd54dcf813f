import { shown } from '../figures';
import { puppetExtremes } from '../puppetExtremes';
import type { Rule } from '../rule';

const MOST_PERCENT = 75;

export const puppetStretch: Rule = {
  name: 'puppet-stretch',
  kind: 'technical',
  label: 'Stretched drawing',
  advice: 'Keep every edge within 75% of its length at rest, or the drawing smears. This checks geometry only.',
  unit: '%',
  *judge(evidence, t) {
    for (const { part, ...finding } of puppetExtremes(evidence, 'stretch')) {
      const figure = 100 * finding.figure;
      const message = t('An edge of “{part}” changes its length by {percent}%.', { part, percent: shown(figure, 0) });
      if (figure > MOST_PERCENT) yield { ...finding, figure, message };
    }
  },
};
