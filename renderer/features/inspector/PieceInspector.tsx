import {
  createPiece,
  ENDING_SETTINGS,
  LIMITS,
  type PieceChanges,
  REFERENCE_SETTINGS,
  updatePiece,
  withShapesKept,
} from '@moyun/core';
import type { ReactNode } from 'react';
import { ChoiceField } from '../../base/controls/ChoiceField';
import { Section } from '../../base/controls/Section';
import { WordsField } from '../../base/controls/WordsField';
import { type Edit, usePiece } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { NumberRow, paperOptions, SEED_RANGE } from '../../base/rows/commonRows';
import { Heading, Row } from '../../base/rows/Row';
import { KindRows, SettingRow } from '../../base/rows/SettingRows';
import { setReference } from '../stage/referenceEdits';
import { FrameRows } from './FrameRows';
import { Layouts } from './Layouts';

const USUAL = createPiece();

const set =
  (changes: PieceChanges): Edit =>
  (piece) =>
    updatePiece(piece, changes);

export function PieceInspector(): ReactNode {
  const piece = usePiece();
  const { source, opacity } = REFERENCE_SETTINGS;
  return (
    <>
      <Heading title={piece.title} />
      <Section label={t('Piece')}>
        <Row label={t('Title')}>
          <WordsField label={t('Title')} value={piece.title} change={(title) => set({ title })} />
        </Row>
        <Row label={t('Paper')} help={t('The paper changes how ink bleeds.')} reset={set({ paper: USUAL.paper })}>
          <ChoiceField
            label={t('Paper')}
            value={piece.paper}
            options={paperOptions()}
            change={(paper) => set({ paper })}
          />
        </Row>
        <NumberRow
          label="Seed"
          help="Varies every mark and sound at once."
          range={SEED_RANGE}
          value={piece.seed}
          change={(seed) => set({ seed })}
          reset={set({ seed: USUAL.seed })}
        />
        <KindRows
          specs={ENDING_SETTINGS}
          values={piece.ending}
          change={(changes) => set({ ending: { ...piece.ending, ...changes } })}
        />
      </Section>
      <Section label={t('Frame')}>
        <FrameRows frame={piece} change={(frame) => (before) => withShapesKept(before, set(frame)(before))} />
        <NumberRow
          label="Frame rate"
          help="23.976, 29.97 and 59.94 are taken as the exact broadcast rates."
          range={{ min: 1, max: LIMITS.fps, usual: [0, 60], unit: 'rate' }}
          value={piece.fps}
          change={(fps) => set({ fps })}
          reset={set({ fps: USUAL.fps })}
        />
      </Section>
      <Layouts />
      <Section label={t('Tracing')}>
        <SettingRow
          spec={source}
          value={piece.reference?.source ?? ''}
          change={(path) => setReference({ source: path })}
        />
        {piece.reference && (
          <SettingRow
            spec={opacity}
            value={piece.reference.opacity}
            change={(value) => setReference({ opacity: value })}
          />
        )}
      </Section>
    </>
  );
}
