import { MAX_PRESSURE } from '@moyun/core';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../base/controls/IconButton';
import { Section } from '../../base/controls/Section';
import { t } from '../../base/i18n/translate';
import { NumberRow } from '../../base/rows/commonRows';
import { currentPath, removePoint, splice } from '../stage/tools/currentPath';
import { usePausedScene } from '../stage/tools/usePausedScene';

/** The point that the path tool holds. */
export function PointRows(): ReactNode {
  const current = usePausedScene() && currentPath();
  if (!current?.held) return null;
  const { address, point } = current.held;
  const points = current.path.runs.flat();
  return (
    <Section
      label={t('Point {number} of {count}', { number: points.indexOf(point) + 1, count: points.length })}
      tools={<IconButton icon={Trash2} label={t('Remove the point')} onClick={() => removePoint(current)} />}
    >
      {current.path.hasPressure && (
        <NumberRow
          label="Pressure"
          help="How hard the brush presses at this point."
          range={{ min: 0, max: MAX_PRESSURE, unit: 'share' }}
          value={point[2] ?? 1}
          change={(pressure) => splice(current, address, 1, [point[0], point[1], pressure])}
        />
      )}
    </Section>
  );
}
