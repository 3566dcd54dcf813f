import { findBeat } from '@moyun/core';
import type { ReactNode } from 'react';
import { CommandButton } from '../../base/commands/CommandButton';
import { Section } from '../../base/controls/Section';
import { usePiece } from '../../base/document/documentStore';
import { beatName } from '../../base/document/names';
import { t } from '../../base/i18n/translate';
import { Heading, Row } from '../../base/rows/Row';
import { type Item, selectItems } from '../../base/selection/selection';
import { BeatLayoutNote, ExitRows, FlagRows, GestureParams, MarkParams } from './beatRows';
import { ComposingRows } from './ComposingRows';

const KINDS: Record<Item['kind'], string> = {
  shot: 'Shots',
  beat: 'Beats',
  cue: 'Cues',
  track: 'Tracks',
  marker: 'Markers',
};

/** How many there are of each kind, with a way to narrow the selection to one. */
function Kinds({ items }: { items: readonly Item[] }): ReactNode {
  return (
    <Section label={t('Selected')}>
      {Object.entries(KINDS).map(([kind, label]) => {
        const some = items.filter((item) => item.kind === kind);
        return (
          some.length > 0 && (
            <Row key={kind} label={t(label)}>
              <span className="readout">{some.length}</span>
              {some.length < items.length && (
                <button className="button" onClick={() => selectItems(some)}>
                  {t('Only these')}
                </button>
              )}
            </Row>
          )
        );
      })}
    </Section>
  );
}

/** What several beats have in common. It shows the values of the one chosen last. */
function Beats({ ids }: { ids: readonly string[] }): ReactNode {
  const piece = usePiece();
  const found = findBeat(piece, ids[ids.length - 1]);
  if (!found) return null;
  const { beat, start } = found;
  const chosen = new Set(ids);
  const isOneGesture = piece.shots.every(({ beats }) =>
    beats.every(({ id, gesture }) => !chosen.has(id) || gesture === beat.gesture),
  );
  const target = { beat, ids, shotStart: start };
  return (
    <>
      <p className="hint">
        {t('These are the values of “{name}”. A change goes to every selected beat.', { name: beatName(beat) })}
      </p>
      <BeatLayoutNote {...target} />
      <MarkParams {...target} />
      {isOneGesture && <GestureParams {...target} />}
      <ComposingRows {...target} />
      <ExitRows {...target} />
      <Section label={t('In the shot')}>
        <FlagRows {...target} />
      </Section>
    </>
  );
}

export function SeveralInspector({ items }: { items: readonly Item[] }): ReactNode {
  const beatIds = items.filter(({ kind }) => kind === 'beat').map(({ id }) => id);
  return (
    <>
      <Heading title={t('{count} selected', { count: items.length })}>
        <CommandButton id="duplicate" />
        <CommandButton id="delete" />
      </Heading>
      <Kinds items={items} />
      {beatIds.length > 0 && <Beats ids={beatIds} />}
    </>
  );
}
