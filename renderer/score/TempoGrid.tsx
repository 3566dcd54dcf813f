import { layTempoGrid, type Piece, TEMPO_GRID_SETTINGS, type TempoGrid as Grid } from '@moyun/core';
import { type ReactNode, useState } from 'react';
import { ChoiceField } from '../controls/ChoiceField';
import { Section } from '../controls/Section';
import { type Edit, edit } from '../document/documentStore';
import { t } from '../i18n/translate';
import { NumberRow } from '../inspector/commonRows';
import { Row } from '../inspector/Row';

const { tempo: TEMPO, from: FROM, every: EVERY } = TEMPO_GRID_SETTINGS;
const COUNTS = [1, 2, 3, 4, 6, 8, 16, 32];

/** A piece stores markers and no tempo, so the grid is read back from them. */
function laidGrid({ markers }: Piece): { from: number; stepSeconds?: number } | undefined {
  const times = markers.flatMap(({ kind, time }) => (kind === 'grid' ? time : [])).sort((a, b) => a - b);
  const gaps = times
    .slice(1)
    .map((time, index) => time - times[index])
    .sort((a, b) => a - b);
  return times.length ? { from: times[0], stepSeconds: gaps[gaps.length >> 1] } : undefined;
}

export function TempoGrid({ piece }: { piece: Piece }): ReactNode {
  const [wantedEvery, setEvery] = useState(EVERY.default);
  const laid = laidGrid(piece);
  if (!laid) {
    return (
      <Section label={t('Tempo grid')}>
        <div className="button-row">
          <button className="button" onClick={() => edit((base) => layTempoGrid(base, { every: wantedEvery }))}>
            {t('Lay a grid')}
          </button>
        </div>
      </Section>
    );
  }

  const tempoFor = (counts: number): number =>
    laid.stepSeconds ? Number(((60 * counts) / laid.stepSeconds).toFixed(2)) : TEMPO.default;
  const every = COUNTS.find((counts) => counts >= wantedEvery && tempoFor(counts) >= TEMPO.min) ?? wantedEvery;
  const tempo = tempoFor(every);
  const lay =
    (changes: Grid): Edit =>
    (base) =>
      layTempoGrid(base, { tempo, from: laid.from, every, ...changes });
  const changeEvery = (counts: string): Edit => {
    setEvery(Number(counts));
    return lay({ every: Number(counts) });
  };
  return (
    <Section label={t('Tempo grid')}>
      <NumberRow
        {...TEMPO}
        range={{ ...TEMPO, unit: 'tempo' }}
        value={tempo}
        change={(value) => lay({ tempo: value })}
      />
      <NumberRow {...FROM} range={FROM} value={laid.from} change={(from) => lay({ from })} />
      <Row label={t(EVERY.label)} help={t(EVERY.help)}>
        <ChoiceField
          label={t(EVERY.label)}
          value={String(every)}
          options={COUNTS.map((count) => [String(count), count === 1 ? t('1 count') : t('{count} counts', { count })])}
          change={changeEvery}
        />
      </Row>
    </Section>
  );
}
