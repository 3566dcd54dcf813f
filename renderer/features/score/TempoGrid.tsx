import {
  type TempoGrid as Grid,
  layTempoGrid,
  type Piece,
  pieceDuration,
  TEMPO_GRID_SETTINGS,
  tempoGridOf,
} from '@moyun/core';
import type { ReactNode } from 'react';
import { ChoiceField } from '../../base/controls/ChoiceField';
import { Section } from '../../base/controls/Section';
import { type Edit, edit } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { NumberRow } from '../../base/rows/commonRows';
import { Row } from '../../base/rows/Row';

const { tempo: TEMPO, from: FROM, every: EVERY } = TEMPO_GRID_SETTINGS;
const COUNTS = [1, 2, 3, 4, 6, 8, 16, 32];

function lay(changes: Partial<Grid>): Edit {
  return (piece) => layTempoGrid(piece, { ...tempoGridOf(piece), ...changes });
}

export function TempoGrid({ piece }: { piece: Piece }): ReactNode {
  const { tempo, from, every } = tempoGridOf(piece);
  const last = piece.markers.reduce(
    (latest, { kind, time }) => (kind === 'grid' ? Math.max(latest, time) : latest),
    -1,
  );
  const layButton = (
    <div className="button-row">
      <button className="button" onClick={() => edit(lay({}))}>
        {t('Lay a grid')}
      </button>
    </div>
  );
  // One that starts past the end has no markers, and must still be there to bring back.
  if (last < 0 && from < pieceDuration(piece)) return <Section label={t('Tempo grid')}>{layButton}</Section>;

  const isOutgrown = last >= 0 && last + (60 * every) / tempo < pieceDuration(piece) - 1e-3;
  const counts = [...new Set([...COUNTS, every])].sort((a, b) => a - b);
  return (
    <Section label={t('Tempo grid')}>
      <NumberRow
        {...TEMPO}
        range={{ ...TEMPO, unit: 'tempo' }}
        value={tempo}
        change={(value) => lay({ tempo: value })}
      />
      <NumberRow {...FROM} range={FROM} value={from} change={(value) => lay({ from: value })} />
      <Row label={t(EVERY.label)} help={t(EVERY.help)}>
        <ChoiceField
          label={t(EVERY.label)}
          value={String(every)}
          options={counts.map((count) => [String(count), count === 1 ? t('1 count') : t('{count} counts', { count })])}
          change={(value) => lay({ every: Number(value) })}
        />
      </Row>
      {isOutgrown && layButton}
    </Section>
  );
}
