import { findPart, type MeshFigures, totalFigures } from '@moyun/core/puppet';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '../../../base/i18n/translate';
import { chooseInPuppet, type CurrentPuppet, usePuppetChoice } from '../currentPuppet';
import { useFittedPuppet } from '../fitting/fitting';
import { nameOf } from '../names';

type Row = MeshFigures & { readonly name: string };

const COLUMNS: readonly { key: keyof Row; label: string; show(row: Row): string }[] = [
  { key: 'name', label: 'Part', show: ({ name }) => name },
  { key: 'triangles', label: 'Triangles', show: ({ triangles }) => String(triangles) },
  { key: 'innerConstraints', label: 'Inner constraints', show: ({ innerConstraints }) => String(innerConstraints) },
  { key: 'coverage', label: 'Coverage', show: ({ coverage }) => `${(100 * coverage).toFixed(2)} %` },
  { key: 'minAngle', label: 'Least angle', show: ({ minAngle }) => `${minAngle.toFixed(1)}°` },
];

const figureCells = (row: Row): ReactNode => COLUMNS.slice(1).map(({ key, show }) => <td key={key}>{show(row)}</td>);

export function MeshTable({ current }: { current: CurrentPuppet }): ReactNode {
  const [order, setOrder] = useState<{ by: keyof Row; way: 1 | -1 }>({ by: 'name', way: 1 });
  const chosen = usePuppetChoice((choice) => choice.chosen);
  const { parts, isCurrent } = useFittedPuppet(current);
  const rows = parts.map(({ cut: { id }, figures }) => ({ id, name: nameOf(findPart(current.rig, id)!), ...figures }));
  const { by, way } = order;
  rows.sort(
    (a, b) => way * (by === 'name' ? a.name.localeCompare(b.name, undefined, { numeric: true }) : a[by] - b[by]),
  );
  const Arrow = way > 0 ? ChevronUp : ChevronDown;
  return (
    <div className="mesh-table">
      <table aria-label={t('Meshes')} aria-busy={!isCurrent}>
        <thead>
          <tr>
            {COLUMNS.map(({ key, label }) => (
              <th key={key} scope="col" aria-sort={key === by ? (way > 0 ? 'ascending' : 'descending') : undefined}>
                <button onClick={() => setOrder({ by: key, way: key === by && way > 0 ? -1 : 1 })}>
                  {t(label)}
                  {key === by && <Arrow />}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id} data-chosen={row.id === chosen} onClick={() => chooseInPuppet(row.id)}>
              <th scope="row" title={row.name}>
                {row.name}
              </th>
              {figureCells(row)}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t('In all, or at worst')}</th>
            {figureCells({ name: '', ...totalFigures(rows) })}
          </tr>
        </tfoot>
      </table>
    </div>
  );
}
