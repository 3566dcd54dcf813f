import { clearMarkers, LIMITS, MARKER_KINDS, type MarkerKind, pieceDuration, updateMarker } from '@moyun/core';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandButton } from '../../base/commands/CommandButton';
import { IconButton } from '../../base/controls/IconButton';
import { Section } from '../../base/controls/Section';
import { edit, usePiece } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { NameRow, NumberRow } from '../../base/rows/commonRows';
import { Heading, Row } from '../../base/rows/Row';
import { TempoGrid } from './TempoGrid';

/** The piece's markers as a whole, under the selected one if there is one. */
export function MarkerInspector({ id }: { id: string }): ReactNode {
  const piece = usePiece();
  const marker = piece.markers.find((candidate) => candidate.id === id);
  return (
    <>
      <Heading title={marker ? marker.name || t('Marker') : t('Markers')}>
        {marker && <CommandButton id="delete" />}
      </Heading>
      {marker && (
        <Section label={t('Marker')}>
          <NameRow
            name={marker.name}
            fallback={t('Marker')}
            change={(name) => (base) => updateMarker(base, id, { name })}
          />
          <NumberRow
            label="Time"
            help="Seconds from the start of the piece."
            range={{ min: 0, max: LIMITS.seconds, usual: [0, pieceDuration(piece)], unit: 'seconds' }}
            value={marker.time}
            change={(time) => (base) => updateMarker(base, id, { time })}
          />
        </Section>
      )}
      <TempoGrid piece={piece} />
      <Section label={t('In the piece')}>
        {(Object.keys(MARKER_KINDS) as MarkerKind[]).map((kind) => {
          const count = piece.markers.filter((other) => other.kind === kind).length;
          const label = t(MARKER_KINDS[kind]);
          return (
            <Row key={kind} label={label}>
              <span className="readout">{count}</span>
              <IconButton
                icon={Trash2}
                label={t('Clear markers: {label}', { label })}
                disabled={count === 0}
                onClick={() => edit((base) => clearMarkers(base, kind))}
              />
            </Row>
          );
        })}
        <p className="hint">
          {t('Press M while the piece plays to tap markers in. Select a track to mark its onsets.')}
        </p>
      </Section>
    </>
  );
}
