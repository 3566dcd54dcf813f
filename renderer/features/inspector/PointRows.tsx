import { MAX_PRESSURE } from '@moyun/core';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../base/controls/IconButton';
import { Section } from '../../base/controls/Section';
import { t } from '../../base/i18n/translate';
import { NumberRow } from '../../base/rows/commonRows';
import { pathInHand, removePoint, splice } from '../stage/tools/pathInHand';
import { useRestingSight } from '../stage/tools/useRestingSight';

/** The point that the path tool holds. */
export function PointRows(): ReactNode {
  const hand = useRestingSight() && pathInHand();
  if (!hand?.held) return null;
  const { address, point } = hand.held;
  const points = hand.path.runs.flat();
  return (
    <Section
      label={t('Point {number} of {count}', { number: points.indexOf(point) + 1, count: points.length })}
      tools={<IconButton icon={Trash2} label={t('Remove the point')} onClick={() => removePoint(hand)} />}
    >
      {hand.path.hasPressure && (
        <NumberRow
          label="Pressure"
          help="How hard the brush presses at this point."
          range={{ min: 0, max: MAX_PRESSURE, unit: 'share' }}
          value={point[2] ?? 1}
          change={(pressure) => splice(hand, address, 1, [point[0], point[1], pressure])}
        />
      )}
    </Section>
  );
}
