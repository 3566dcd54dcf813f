import {
  type Beat,
  type ItemOfKind,
  itemsOfKind,
  type Piece,
  pieceItems,
  resetBeatCues,
  resetParam,
  resolveParams,
  setParam,
  updateCue,
  VOICES,
} from '@moyun/core';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../base/controls/IconButton';
import { NumberField } from '../../base/controls/NumberField';
import { Section } from '../../base/controls/Section';
import { edit } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { Row } from '../../base/rows/Row';
import { select } from '../../base/selection/selection';
import { cueName } from './names';

function CueRow({ item }: { item: ItemOfKind<'cue'> }): ReactNode {
  const { cue } = item;
  const specs = VOICES[cue.voice].params;
  const name = cueName(item);
  const open = (
    <IconButton
      icon={ChevronRight}
      label={t('Open {name}', { name })}
      onClick={() => select({ kind: 'cue', id: cue.id })}
    />
  );
  if (cue.muted || cue.keys?.level?.length) {
    return (
      <Row label={name} aside={open}>
        <span className="readout hint">{t(cue.muted ? 'Muted' : 'Follows its keys')}</span>
      </Row>
    );
  }
  const reset = (piece: Piece): Piece => updateCue(piece, cue.id, (now) => resetParam(now, 'level'));
  return (
    <Row label={name} help={t(specs.level.help)} aside={open} reset={reset}>
      <NumberField
        label={t('{name} level', { name })}
        range={specs.level}
        value={resolveParams(specs, cue).level}
        change={(level) => (piece) => updateCue(piece, cue.id, (now) => setParam(now, specs, 'level', level))}
      />
    </Row>
  );
}

/** The sounds that a beat brings. */
export function BeatCues({ piece, beat }: { piece: Piece; beat: Beat }): ReactNode {
  const cues = itemsOfKind(pieceItems(piece).values(), 'cue').filter(({ ownerId }) => ownerId === beat.id);
  if (!cues.length && !beat.cues) return null;
  return (
    <Section label={t('Sound')}>
      {cues.map((item) => (
        <CueRow key={item.id} item={item} />
      ))}
      {beat.cues && (
        <div className="button-row">
          <button className="button" onClick={() => edit((base) => resetBeatCues(base, beat.id))}>
            {t('Restore its own cues')}
          </button>
        </div>
      )}
    </Section>
  );
}
