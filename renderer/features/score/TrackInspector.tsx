import { TRACK_SETTINGS, type TrackChanges, updateTrack } from '@moyun/core';
import type { ReactNode } from 'react';
import { CommandButton } from '../../base/commands/CommandButton';
import { Section } from '../../base/controls/Section';
import { type Edit, usePiece } from '../../base/document/documentStore';
import { fileName } from '../../base/document/names';
import { t } from '../../base/i18n/translate';
import { NameRow } from '../../base/rows/commonRows';
import { Heading, Row } from '../../base/rows/Row';
import { SettingRows } from '../../base/rows/SettingRows';
import { SourceField } from '../../base/rows/SourceField';
import { retiming } from '../../base/selection/editModes';
import { detectOnsets } from './actions';
import { LockRow } from './LockRow';
import { trackName } from './names';

const TIMING = ['start', 'trim', 'duration'];
const SENSITIVITIES = { Strongest: 0.1, Most: 0.5, All: 1 };

export function TrackInspector({ id }: { id: string }): ReactNode {
  const track = usePiece().tracks.find((candidate) => candidate.id === id);
  if (!track) return null;
  const set =
    (changes: TrackChanges): Edit =>
    (piece) =>
      updateTrack(piece, id, changes);
  return (
    <>
      <Heading title={trackName(track)}>
        <CommandButton id="duplicate" />
        <CommandButton id="delete" />
      </Heading>
      <Section label={t('Track')}>
        <Row label={t('File')}>
          <SourceField label={t('File')} kind="sound" value={track.source} change={(source) => set({ source })} />
        </Row>
        <NameRow name={track.name} fallback={fileName(track.source)} change={(name) => set({ name })} />
        <SettingRows
          specs={TRACK_SETTINGS}
          values={track}
          locked={track.locked ? TIMING : []}
          change={(changes) => (TIMING.some((name) => name in changes) ? retiming(id, set(changes)) : set(changes))}
        />
        <LockRow id={id} />
      </Section>
      <Section label={t('Mark its onsets')}>
        <p className="hint">{t('Puts markers where notes and hits begin. Beats snap to them.')}</p>
        <div className="button-row">
          {Object.entries(SENSITIVITIES).map(([label, sensitivity]) => (
            <button key={label} className="button" onClick={() => void detectOnsets(track, sensitivity)}>
              {t(label)}
            </button>
          ))}
        </div>
      </Section>
    </>
  );
}
