import { ENDING_SETTINGS, LIMITS, type PieceChanges, updatePiece } from '@moyun/core';
import type { ReactNode } from 'react';
import { ChoiceField } from '../controls/ChoiceField';
import type { NumberRange } from '../controls/NumberField';
import { TextField } from '../controls/TextField';
import { type Edit, usePiece } from '../document/documentStore';
import { t } from '../i18n/translate';
import { NumberRow, paperOptions, SEED_RANGE } from './commonRows';
import { Heading, Row, Section } from './Row';
import { KindRows } from './SettingRows';

const FORMATS: Record<string, { width: number; height: number }> = {
  'Wide 16:9': { width: 1920, height: 1080 },
  'Wide 16:9, 4K': { width: 3840, height: 2160 },
  'Tall 9:16': { width: 1080, height: 1920 },
  'Portrait 4:5': { width: 1080, height: 1350 },
  'Square 1:1': { width: 1080, height: 1080 },
};
const SIDE: NumberRange = { min: LIMITS.minPixelsPerSide, max: LIMITS.pixelsPerSide, usual: [0, 3840], unit: 'pixels' };

const set =
  (changes: PieceChanges): Edit =>
  (piece) =>
    updatePiece(piece, changes);

export function PieceInspector(): ReactNode {
  const piece = usePiece();
  const names = Object.keys(FORMATS);
  const format = names.find((name) => FORMATS[name].width === piece.width && FORMATS[name].height === piece.height);
  return (
    <>
      <Heading title={piece.title} />
      <Section label={t('Piece')}>
        <Row label={t('Title')}>
          <TextField
            label={t('Title')}
            value={piece.title}
            change={(title) => set({ title: title.trim() || undefined })}
          />
        </Row>
        <Row label={t('Paper')} help={t('The paper changes how ink bleeds.')}>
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
        />
        <KindRows specs={ENDING_SETTINGS} values={piece.ending} change={(ending) => set({ ending })} />
      </Section>
      <Section label={t('Frame')}>
        <Row label={t('Format')}>
          <ChoiceField
            label={t('Format')}
            value={format ?? 'Custom'}
            options={[...names, ...(format ? [] : ['Custom'])].map((name) => [name, t(name)])}
            change={(name) => set(FORMATS[name] ?? {})}
          />
        </Row>
        <NumberRow
          label="Width"
          help="Of the exported film."
          range={SIDE}
          value={piece.width}
          change={(width) => set({ width })}
        />
        <NumberRow
          label="Height"
          help="Of the exported film."
          range={SIDE}
          value={piece.height}
          change={(height) => set({ height })}
        />
        <NumberRow
          label="Frame rate"
          help="23.976, 29.97 and 59.94 are taken as the exact broadcast rates."
          range={{ min: 1, max: LIMITS.fps, usual: [0, 60], unit: 'rate' }}
          value={piece.fps}
          change={(fps) => set({ fps })}
        />
      </Section>
    </>
  );
}
