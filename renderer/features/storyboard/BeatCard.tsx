import { type BeatChanges, type Piece, type PlacedShot, updateBeat } from '@moyun/core';
import { type Entry, entryStill, isEntryLocked, marksLabel, startEntry } from '@moyun/core/storyboard';
import type { ReactNode } from 'react';
import { Disabling } from '../../base/controls/Disabling';
import { WordsField } from '../../base/controls/WordsField';
import type { Edit } from '../../base/document/documentStore';
import { beatName, unnamedLabel } from '../../base/document/names';
import { t } from '../../base/i18n/translate';
import { lockNote, retiming } from '../../base/selection/editModes';
import { CardActions } from './CardActions';
import { CardPicture } from './CardPicture';
import { Notes, Seconds, Sounds } from './fields';

interface Props {
  readonly piece: Piece;
  readonly placed: PlacedShot;
  readonly entry: Entry;
  readonly sounds?: string;
}

function stateOf(entry: Entry, { shot }: PlacedShot): string | undefined {
  if (entry.start >= shot.duration) return t('After the cut');
  if (entry.beat.muted) return t('Muted');
  return isEntryLocked(entry) ? t('Locked') : marksLabel(entry, t);
}

export function BeatCard({ piece, placed, entry, sounds = t('Silent') }: Props): ReactNode {
  const { beat } = entry;
  const isLocked = isEntryLocked(entry);
  const card = { kind: 'beat', id: beat.id } as const;
  const set =
    (changes: BeatChanges): Edit =>
    (current) =>
      updateBeat(current, beat.id, changes);
  const state = stateOf(entry, placed);
  return (
    <div role="group" aria-label={beatName(beat)}>
      <CardPicture
        card={card}
        label={beatName(beat)}
        still={entryStill(piece, placed.index, entry)}
        isLocked={isLocked}
      />
      {state && <span className="board-state">{state}</span>}
      <div className="board-name">
        <WordsField
          label={t('Beat name')}
          placeholder={unnamedLabel(beat)}
          value={beat.name}
          change={(name) => set({ name })}
        />
        <CardActions card={card} canDelete={!isLocked} />
      </div>
      <div className="board-timing">
        <Disabling reason={lockNote(isLocked)}>
          <Seconds
            label={t('Start')}
            value={entry.start}
            range={{ min: Math.min(0, entry.start), max: placed.shot.duration, unit: 'seconds' }}
            change={(start) => retiming(beat.id, (current) => startEntry(current, beat.id, start))}
          />
          <Seconds
            label={t('Duration')}
            value={beat.duration}
            change={(duration) => retiming(beat.id, set({ duration }))}
          />
        </Disabling>
      </div>
      <Sounds sounds={sounds} />
      <Notes
        label={t('Beat notes')}
        placeholder={t('Add a note')}
        value={beat.notes}
        change={(notes) => set({ notes })}
      />
    </div>
  );
}
